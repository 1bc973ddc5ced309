package dev.gridgames.bench.data;

import com.google.gson.annotations.SerializedName;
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
    public enum Verdict {
        @SerializedName("slower")
        SLOWER,
        @SerializedName("allocates more")
        ALLOCATES_MORE,
        @SerializedName("error")
        ERROR,
        @SerializedName("inconclusive")
        INCONCLUSIVE,
        @SerializedName("accepted")
        ACCEPTED,
        @SerializedName("not compared")
        NOT_COMPARED,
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
     * @param tolerance the slowdown that it was allowed, in percent, or 0 if it was not timed
     * @param ratio current time over baseline time, unless it was not timed
     * @param baselineNanos the time of the forks' fastest iterations, as is {@code currentNanos}
     * @param rerun the command that runs this row alone
     */
    public record Entry(
            String name,
            Verdict verdict,
            double tolerance,
            @Nullable Estimate ratio,
            int pairs,
            @Nullable Double baselineNanos,
            @Nullable Double currentNanos,
            @Nullable Double baselineBytes,
            @Nullable Double currentBytes,
            String note,
            String rerun) {

        public static Entry untimed(String name, Verdict verdict, String note) {
            return new Entry(name, verdict, 0, null, 0, null, null, null, null, note, "");
        }

        public Entry as(Verdict newVerdict, String newNote, String newRerun) {
            return new Entry(
                    name,
                    newVerdict,
                    tolerance,
                    ratio,
                    pairs,
                    baselineNanos,
                    currentNanos,
                    baselineBytes,
                    currentBytes,
                    newNote,
                    newRerun);
        }
    }
}
