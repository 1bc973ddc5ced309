package dev.gridgames.bench.data;

import dev.gridgames.suite.Roster;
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
    public @Nullable Duel duel;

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
            int unchecked) {}

    /**
     * One contender.
     *
     * @param game its game, or its benchmark's class
     * @param follows the same contender in the build before it, or an empty string
     * @param origin the commit or file that it comes from, in a sentence, or an empty string
     */
    public record ContenderInfo(
            String game, String label, Roster.Role role, String about, String follows, String origin) {}

    /** Two solvers to set side by side at each size of a family, and the workload on which to profile them. */
    public record Duel(String family, List<String> solvers, String profile) {}

    public WorkloadInfo workload(Row row) {
        Stream<WorkloadInfo> known = workloads.stream().filter(info -> info.name.equals(row.workload));
        return known.findFirst().orElse(new WorkloadInfo(row.workload, "", "", 0, 0, 0, 0, 0));
    }

    public ContenderInfo contender(Row row) {
        return contenders.stream()
                .filter(info -> info.game.equals(row.group()) && info.label.equals(row.contender))
                .findFirst()
                .orElse(new ContenderInfo(row.group(), row.contender, Roster.Role.RIVAL, "", "", ""));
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
