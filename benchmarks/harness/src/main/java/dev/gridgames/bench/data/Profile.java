package dev.gridgames.bench.data;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a contender's time and bytes go on one workload.
 *
 * @param methods each method's share of the time, largest first
 * @param sites each allocation site's share of the bytes, largest first
 * @param nanos the time of an operation, from forks that were not profiled
 * @param bytes the allocation of an operation, from the same forks, where that was measured
 * @param flameGraph the name of a page beside the report
 */
public record Profile(
        String workload,
        String contender,
        Map<String, Double> methods,
        Map<String, Double> sites,
        double nanos,
        @Nullable Double bytes,
        String flameGraph) {
    /** Ends the label of a contender as it is in the gate's baseline. */
    public static final String IN_BASELINE = " (baseline)";

    public boolean isOf(Row row) {
        return workload.equals(row.workload) && contender.equals(row.contender);
    }

    public double allocated() {
        return bytes == null ? 0 : bytes;
    }
}
