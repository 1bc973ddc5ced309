package dev.gridgames.bench.data;

import java.util.List;
import java.util.Map;

/**
 * {@code run.json}: what JMH's file does not say, so that a report can be drawn again under any later revision.
 *
 * @param otherLoad the cores that other programs kept busy between forks, on average
 * @param costs the claimed complexity, by {@code game/solver}
 * @param crashes a line for each benchmark that gave no result
 */
public record RunInfo(
        int format,
        String date,
        String revision,
        String command,
        Machine machine,
        double otherLoad,
        List<WorkloadInfo> workloads,
        Map<String, String> costs,
        List<String> crashes) {
    public record Machine(String cpu, int cores, long memoryGiB, String os) {
        @Override
        public String toString() {
            return cpu + ", " + cores + " cores, " + memoryGiB + " GiB, " + os;
        }
    }

    /**
     * One workload.
     *
     * @param pool its distinct positions
     * @param states the mean number of search states, or 0 where there is no such thing
     * @param textBytes the size of its text, if that was timed
     * @param sample its first board as text, if that is small enough to draw
     * @param refusals why a solver does not take it, by solver
     */
    public record WorkloadInfo(
            String game,
            String name,
            String description,
            int pool,
            long states,
            long textBytes,
            String sample,
            Map<String, String> refusals) {}
}
