package dev.gridgames.bench.data;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * {@code run.json}: all that a report needs, so that it can be drawn again under any later revision.
 *
 * @param otherLoad the cores that other programs kept busy between forks, on average, if that is known
 * @param notes what else a reader should know, in sentences
 */
public record Run(
        int format,
        Purpose purpose,
        String date,
        String revision,
        String command,
        @Nullable Machine machine,
        @Nullable Double otherLoad,
        List<WorkloadInfo> workloads,
        List<ContenderInfo> contenders,
        List<Row> rows,
        List<Profile> profiles,
        @Nullable Duel duel,
        List<String> notes) {
    /** The command that made a run. It says what the rows are compared with: the fastest, or else the first. */
    public enum Purpose {
        @SerializedName("verify")
        VERIFY,
        @SerializedName("versus")
        VERSUS,
        @SerializedName("race")
        RACE
    }

    public record Machine(String cpu, int cores, long memoryGiB, String os) {
        @Override
        public String toString() {
            return cpu + ", " + cores + " cores, " + memoryGiB + " GiB, " + os;
        }
    }

    /**
     * One workload.
     *
     * @param name as in {@code dots/most-states-20x20}
     * @param operation what one timed operation does, in a sentence
     * @param states the mean number of search states in an operation, or 0 where there is no such thing
     * @param textBytes the size of the text that an operation reads, or 0
     * @param sample its first case as text, if that is of a size to draw
     * @param unchecked the cases whose answer no second solver confirms
     */
    public record WorkloadInfo(
            String name,
            String description,
            String operation,
            long states,
            long textBytes,
            String sample,
            int unchecked) {}

    /**
     * One contender.
     *
     * @param about what it is, in a sentence or two
     * @param cost its claimed complexity, or an empty string
     * @param follows the contender before it in a timeline, or an empty string
     */
    public record ContenderInfo(String game, String label, String about, String cost, String follows) {}

    /** Two solvers to set side by side at each size of a family, and the workload on which to profile them. */
    public record Duel(String family, List<String> solvers, String profile) {}

    public Optional<WorkloadInfo> workload(String name) {
        return workloads.stream().filter(workload -> workload.name.equals(name)).findFirst();
    }

    public Optional<ContenderInfo> contender(Row row) {
        return contenders.stream()
                .filter(contender -> contender.game.equals(row.game()) && contender.label.equals(row.contender()))
                .findFirst();
    }

    public List<Row> failures() {
        return rows.stream().filter(row -> !row.failure().isEmpty()).toList();
    }
}
