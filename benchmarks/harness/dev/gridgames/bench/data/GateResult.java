package dev.gridgames.bench.data;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * {@code gate.json}.
 *
 * @param compared whether any row was set against the baseline
 * @param summary the outcome in a sentence or two
 * @param changes the commits and files since the baseline, if a row failed
 */
public record GateResult(
        int format, boolean passed, boolean compared, String summary, List<Entry> benchmarks, List<String> changes) {
    public static final String ACCEPT = "java -jar target/gridgames-bench.jar accept";

    public enum Verdict {
        SLOWER,
        ALLOCATES_MORE,
        ERROR,
        INCONCLUSIVE,
        ACCEPTED,
        NOT_COMPARED,
        FASTER,
        UNCHANGED,
        NEW,
        SAME_CODE;

        public boolean fails(boolean strict) {
            return this == SLOWER || this == ALLOCATES_MORE || this == ERROR || (strict && this == INCONCLUSIVE);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** One row's verdict. Only a row that was timed has figures, and its times are of the forks' fastest iterations. */
    public static final class Entry {
        public final String name;
        public Verdict verdict;
        public String note;

        /** The slowdown that it was allowed, in percent. */
        public double tolerance;

        /** Current time over baseline time. */
        public @Nullable Estimate ratio;

        public int pairs;
        public @Nullable Double baselineNanos;
        public @Nullable Double currentNanos;
        public @Nullable Double baselineBytes;
        public @Nullable Double currentBytes;

        /** The command that runs this row alone. */
        public String rerun = "";

        public Entry(String name, Verdict verdict, String note) {
            this.name = name;
            this.verdict = verdict;
            this.note = note;
        }

        /** Says why it did not simply pass. */
        public String explanation() {
            if (ratio == null || !note.isEmpty()) {
                return note;
            }
            if (verdict == Verdict.SLOWER) {
                return "it takes " + Numbers.ratio(ratio.value()) + " as long, past the tolerance of "
                        + Numbers.percent(tolerance / 100) + ". At its best it took " + Numbers.time(baselineNanos)
                        + ", and now takes " + Numbers.time(currentNanos);
            }
            return verdict == Verdict.INCONCLUSIVE && ratio.high() > 1 + tolerance / 100
                    ? "the forks cannot rule out that it takes " + Numbers.ratio(ratio.high()) + " as long"
                    : "an operation allocates " + Numbers.bytes(baselineBytes) + " before, "
                            + Numbers.bytes(currentBytes) + " now";
        }
    }
}
