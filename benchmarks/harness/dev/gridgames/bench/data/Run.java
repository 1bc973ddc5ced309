package dev.gridgames.bench.data;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a report needs, so that it can be drawn again under any later revision. {@link Archive} stores it.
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
        List<String> notes,
        @Nullable GateResult gate) {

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
     * One workload. Each count is for one operation, and is 0 where there is no such thing or it was not recorded.
     *
     * @param operation what one timed operation does, in a sentence
     * @param states the states that a search visits
     * @param unchecked the cases whose answer no second opinion confirms
     */
    public record WorkloadInfo(
            String name,
            String description,
            String operation,
            long cases,
            long cells,
            long states,
            long textBytes,
            int unchecked) {}

    /** What a contender is there for. */
    public enum Role {
        /** It is ranked against the others. */
        @SerializedName("rival")
        RIVAL,
        /** It is no solver, and gives their times a scale. */
        @SerializedName("scale")
        SCALE,
        /** It is a reader or a command, which has a workload to itself. */
        @SerializedName("alone")
        ALONE
    }

    /**
     * One contender.
     *
     * @param game its game, or its benchmark's class
     * @param cost its claimed complexity, or an empty string
     * @param follows the same contender in the build before it, or an empty string
     * @param origin the commit or file that it comes from, in a sentence, or an empty string
     */
    public record ContenderInfo(
            String game, String label, Role role, String about, String cost, String follows, String origin) {}

    /** Two solvers to set side by side at each size of a family, and the workload on which to profile them. */
    public record Duel(String family, List<String> solvers, String profile) {}

    public WorkloadInfo workload(String name) {
        return workloads.stream()
                .filter(workload -> workload.name.equals(name))
                .findFirst()
                .orElse(new WorkloadInfo(name, "", "", 0, 0, 0, 0, 0));
    }

    public ContenderInfo contender(Row row) {
        return contenders.stream()
                .filter(contender -> contender.game.equals(row.group()) && contender.label.equals(row.contender()))
                .findFirst()
                .orElse(new ContenderInfo(row.group(), row.contender(), Role.RIVAL, "", "", "", ""));
    }

    public List<Row> failures() {
        return rows.stream().filter(row -> !row.failure().isEmpty()).toList();
    }

    public boolean passed() {
        return failures().isEmpty() && (gate == null || gate.passed());
    }
}
