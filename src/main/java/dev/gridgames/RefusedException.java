package dev.gridgames;

import java.util.Locale;

/** A position is beyond a solver's limits. */
public final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Refuses with a reason that says what was found and what was expected. */
    public RefusedException(String reason) {
        super(reason);
    }

    /** Refuses if {@code found} is more than {@code limit}; {@code things} is a plural such as "search states". */
    public static void requireAtMost(long limit, long found, String things) {
        if (found > limit) {
            throw new RefusedException(
                    String.format(Locale.ROOT, "found %,d %s, expected at most %,d", found, things, limit));
        }
    }

    /** Returns what was found and what was expected. */
    public String reason() {
        return String.valueOf(getMessage());
    }
}
