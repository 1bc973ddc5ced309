package dev.gridgames.bench.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * {@code gate.json}.
 *
 * @param compared whether any row was set against the baseline
 * @param summary the outcome in a sentence or two
 * @param benchmarks the rows, with the worst verdict and the largest loss first
 * @param changes the commits and files since the baseline, if a row failed
 * @param remarks what else was not compared, and what to do about a failure, in sentences
 * @param code a digest of the sources that were judged
 */
public record GateResult(
        int format,
        boolean passed,
        boolean compared,
        String summary,
        List<Entry> benchmarks,
        List<String> changes,
        List<String> remarks,
        String code) {
    /** In order of gravity. */
    public enum Verdict {
        ERROR,
        SLOWER,
        MAY_BE_FAR_SLOWER,
        ALLOCATES_MORE,
        ACCEPTED,
        NOT_COMPARED,
        GONE,
        NEW,
        INCONCLUSIVE,
        FASTER,
        UNCHANGED,
        SAME_CODE;

        public boolean fails(boolean strict) {
            return compareTo(ALLOCATES_MORE) <= 0 || (strict && this == INCONCLUSIVE);
        }

        public boolean isLoss() {
            return fails(false) && this != ERROR;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** One row's verdict. Only a row that was timed in both builds has figures. */
    public static final class Entry {
        public final String name;
        public Verdict verdict;
        public String note;

        /** The method of a JMH group that the times are of, or an empty string for the whole row. */
        public String member = "";

        /** The slowdown that it was allowed, in percent. */
        public double tolerance;

        /** Current time over baseline time, from the pairs of forks. */
        public @Nullable Estimate ratio;

        public int pairs;
        public @Nullable Double baselineNanos;
        public @Nullable Double currentNanos;
        public @Nullable Double baselineBytes;
        public @Nullable Double currentBytes;

        /** Where in the code a loss comes from, in sentences. */
        public final List<String> causes = new ArrayList<>();

        /** The command that runs this row alone. */
        public String rerun = "";

        public Entry(String name, Verdict verdict, String note) {
            this.name = name;
            this.verdict = verdict;
            this.note = note;
        }

        /** Returns its ratio of times if it failed for a loss, and else 0. */
        public double loss() {
            return verdict.isLoss() && ratio != null ? ratio.value() : 0;
        }

        /** Says why it did not simply pass. */
        public String explanation() {
            if (ratio == null || !note.isEmpty()) {
                return note;
            }
            String time = (member.isEmpty() ? "it" : "its method " + member) + " takes " + Numbers.ratio(ratio.value())
                    + " as long (" + Numbers.time(baselineNanos) + " before, " + Numbers.time(currentNanos) + " now)";
            String doubt = ", and " + Numbers.count(pairs, "pair") + " of forks cannot rule out "
                    + Numbers.ratio(ratio.high());
            boolean rises = baselineBytes != null && currentBytes != null && Fork.isRise(baselineBytes, currentBytes);
            String bytes = ". An operation allocates " + Numbers.bytes(baselineBytes) + " before, "
                    + Numbers.bytes(currentBytes) + " now";
            return time
                    + switch (verdict) {
                        case SLOWER -> ", past the tolerance of " + Numbers.percent(tolerance / 100);
                        case INCONCLUSIVE, MAY_BE_FAR_SLOWER -> doubt;
                        default -> "";
                    }
                    + (rises ? bytes : "");
        }
    }
}
