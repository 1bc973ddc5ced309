package dev.gridgames.bench.data;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code gate.json}.
 *
 * @param summary the outcome in a sentence or two
 * @param tolerance the tolerated slowdown, in percent
 */
public record GateResult(int format, boolean passed, String summary, double tolerance, List<Entry> benchmarks) {
    public enum Verdict {
        @SerializedName("faster")
        FASTER,
        @SerializedName("unchanged")
        UNCHANGED,
        @SerializedName("slower")
        SLOWER,
        @SerializedName("inconclusive")
        INCONCLUSIVE,
        @SerializedName("error")
        ERROR,
        @SerializedName("new")
        NEW;

        public boolean fails() {
            return this == SLOWER || this == ERROR;
        }
    }

    /**
     * One benchmark's verdict.
     *
     * @param ratio current time over baseline time, unless it was not timed
     * @param pairs the pairs of forks spent
     * @param rerun the command that runs this benchmark alone
     */
    public record Entry(
            String name,
            Verdict verdict,
            @Nullable Estimate ratio,
            int pairs,
            double baselineBytes,
            double currentBytes,
            String note,
            String rerun) {
        public static Entry untimed(String name, Verdict verdict, String note) {
            return new Entry(name, verdict, null, 0, 0, 0, note, "");
        }

        public Entry withRerun(String command) {
            return new Entry(name, verdict, ratio, pairs, baselineBytes, currentBytes, note, command);
        }
    }
}
