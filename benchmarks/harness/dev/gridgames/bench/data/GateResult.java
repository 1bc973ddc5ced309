package dev.gridgames.bench.data;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code gate.json}. The nullable fields came with format 2.
 *
 * @param summary the outcome in a sentence or two
 * @param tolerance the tolerated slowdown, in percent
 * @param changes the commits and files since the baseline, if a row failed
 */
public record GateResult(
        int format,
        boolean passed,
        String summary,
        double tolerance,
        List<Entry> benchmarks,
        @Nullable List<String> changes) {
    public enum Verdict {
        @SerializedName("slower")
        SLOWER,
        @SerializedName("allocates more")
        ALLOCATES_MORE,
        @SerializedName("error")
        ERROR,
        @SerializedName("inconclusive")
        INCONCLUSIVE,
        @SerializedName("faster")
        FASTER,
        @SerializedName("unchanged")
        UNCHANGED,
        @SerializedName("new")
        NEW,
        @SerializedName("same code")
        SAME_CODE;

        public boolean fails(boolean strict) {
            return this == SLOWER || this == ALLOCATES_MORE || this == ERROR || (strict && this == INCONCLUSIVE);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /**
     * One row's verdict.
     *
     * @param ratio current time over baseline time, unless it was not timed
     * @param pairs the pairs of forks spent
     * @param rerun the command that runs this row alone
     */
    public record Entry(
            String name,
            Verdict verdict,
            @Nullable Estimate ratio,
            int pairs,
            @Nullable Double baselineNanos,
            @Nullable Double currentNanos,
            @Nullable Double baselineBytes,
            @Nullable Double currentBytes,
            String note,
            String rerun) {
        public static Entry untimed(String name, Verdict verdict, String note) {
            return new Entry(name, verdict, null, 0, null, null, null, null, note, "");
        }

        public Entry withRerun(String command) {
            return new Entry(
                    name,
                    verdict,
                    ratio,
                    pairs,
                    baselineNanos,
                    currentNanos,
                    baselineBytes,
                    currentBytes,
                    note,
                    command);
        }
    }

    /** Returns how many there are of each verdict, as in "slower 1, unchanged 4". */
    public static String count(Stream<Verdict> verdicts) {
        return Numbers.tally(verdicts, ", ");
    }
}
