package dev.gridgames.bench.data;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a report needs, so that it can be drawn again under any later revision. {@link Archive} stores it. */
public final class Run {
    public int format = Disk.FORMAT;
    public Purpose purpose = Purpose.VERIFY;
    public String date = "";
    public String revision = "";
    public String command = "";
    public @Nullable Machine machine;

    /** The cores that other programs kept busy between forks, on average, if that is known. */
    public @Nullable Double otherLoad;

    public final List<WorkloadInfo> workloads = new ArrayList<>();
    public final Set<ContenderInfo> contenders = new LinkedHashSet<>();
    public final List<Row> rows = new ArrayList<>();
    public final List<Profile> profiles = new ArrayList<>();

    /** The workloads on which the report sets out every strategy, one for each group. */
    public final List<String> featured = new ArrayList<>();

    @SerializedName(value = "pair", alternate = "duel")
    public @Nullable Pair pair;

    /** The pages that the profiles link to, by name. Each is stored as a file of its own. */
    public final transient Map<String, String> flameGraphs = new LinkedHashMap<>();

    /** What else a reader should know, in sentences. */
    public final Set<String> notes = new LinkedHashSet<>();

    public @Nullable GateResult gate;

    /** The command that made a run. It says what the rows are compared with: the fastest, or else the first. */
    public enum Purpose {
        VERIFY,
        VERSUS,
        RACE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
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
            int unchecked) {
        public static WorkloadInfo named(String name) {
            return new WorkloadInfo(name, "", "", 0, 0, 0, 0, 0);
        }
    }

    /**
     * One contender.
     *
     * @param group that of its rows
     * @param follows the same contender in the build before it, or an empty string
     * @param origin the commit or file that it comes from, in a sentence, or an empty string
     * @param idea its strategy in a phrase, and {@code cost} the complexity that it states; or empty strings
     */
    public record ContenderInfo(
            String group,
            String label,
            Role role,
            String about,
            String follows,
            String origin,
            String idea,
            String cost) {
        public ContenderInfo(String group, String label, Role role, String follows, String origin) {
            this(group, label, role, "", follows, origin, "", "");
        }
    }

    /** Two contenders to set side by side at each size of a family, and the workload on which to profile them. */
    public record Pair(@Nullable String title, String family, List<String> solvers, String profile) {}

    public WorkloadInfo workload(Row row) {
        Stream<WorkloadInfo> known = workloads.stream().filter(info -> info.name.equals(row.workload));
        return known.findFirst().orElse(WorkloadInfo.named(row.workload));
    }

    public ContenderInfo contender(Row row) {
        return contenders.stream()
                .filter(info -> info.group.equals(row.group()) && info.label.equals(row.contender))
                .findFirst()
                .orElse(new ContenderInfo(row.group(), row.contender, Role.RIVAL, "", ""));
    }

    /** Returns whether its rows are set against the first, and not against the fastest. */
    public boolean isContest() {
        return purpose != Purpose.VERIFY;
    }

    public List<Row> failures() {
        return rows.stream().filter(row -> !row.failure.isEmpty()).toList();
    }

    public boolean passed() {
        return failures().isEmpty() && (gate == null || gate.passed());
    }
}
