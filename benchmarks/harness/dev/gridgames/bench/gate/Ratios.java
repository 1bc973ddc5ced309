package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import java.util.Arrays;
import java.util.List;

/**
 * Every current fork's time over every baseline fork's. Their median is the Hodges-Lehmann estimate, and the
 * Mann-Whitney test gives its interval. Ranks assume no bell curve, and the JIT compiler gives a row several speeds.
 */
final class Ratios {
    private final int pairs;
    private final double[] sorted;

    Ratios(List<Fork> current, List<Fork> baseline) {
        pairs = current.size();
        double[] now = Fork.fastest(current);
        double[] before = Fork.fastest(baseline);
        sorted = new double[pairs * pairs];
        Arrays.setAll(sorted, index -> now[index / pairs] / before[index % pairs]);
        Arrays.sort(sorted);
    }

    /** Returns the interval that reaches so many standard deviations each way, or to the extremes if they are nearer. */
    Estimate within(double deviations) {
        int last = sorted.length - 1;
        double reach = deviations * Math.sqrt(sorted.length * (2 * pairs + 1) / 12.0);
        int outside = (int) Math.max(0, last / 2.0 - reach);
        return new Estimate(
                Math.sqrt(sorted[last / 2] * sorted[(last + 1) / 2]), sorted[outside], sorted[last - outside]);
    }
}
