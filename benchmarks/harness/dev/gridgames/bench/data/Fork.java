package dev.gridgames.bench.data;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * One sample: what one fresh process measured.
 *
 * @param iterations nanoseconds an operation, in each measured iteration
 * @param bytes the bytes allocated in an operation, where that was measured
 * @param cpuNanos the CPU time of an operation, where that was measured
 * @param cold whether its code was still being compiled, where that was measured
 */
public record Fork(
        List<Double> iterations,
        @Nullable Double bytes,
        @Nullable Double cpuNanos,
        @Nullable Boolean cold) {
    /** A fork that gained this much between its halves was still being compiled. */
    private static final double GAIN = 1.2;

    private static final double BYTES_FACTOR = 1.10;
    private static final double BYTES_SLACK = 64;

    /** Returns the fork's time: the mean of its iterations, as in JMH, so that garbage collection counts. */
    public double nanos() {
        double sum = 0;
        for (double nanos : iterations) {
            sum += nanos;
        }
        return sum / iterations.size();
    }

    /** Returns a fork of the fastest iteration alone. A disturbance only adds time, so that varies least. */
    public Fork atBest() {
        return new Fork(List.of(Collections.min(iterations)), bytes, cpuNanos, cold);
    }

    public Fork times(double factor) {
        return new Fork(iterations.stream().map(nanos -> nanos * factor).toList(), bytes, cpuNanos, cold);
    }

    boolean isTime() {
        return nanos() > 0 && Double.isFinite(nanos());
    }

    public boolean isCold() {
        int half = Math.max(1, iterations.size() / 2);
        return cold != null ? cold : Collections.min(iterations.subList(0, half)) > GAIN * Collections.min(iterations);
    }

    public static double[] nanos(List<Fork> forks) {
        return forks.stream().mapToDouble(Fork::nanos).toArray();
    }

    /** Returns the median allocation, or NaN if it was not measured. */
    public static double bytes(List<Fork> forks) {
        return StatUtils.percentile(
                forks.stream()
                        .map(Fork::bytes)
                        .filter(Objects::nonNull)
                        .mapToDouble(Double::doubleValue)
                        .toArray(),
                50);
    }

    /** Returns whether an allocation has grown by both a tenth and 64 bytes. */
    public static boolean isRise(double before, double after) {
        return after > before * BYTES_FACTOR && after > before + BYTES_SLACK;
    }
}
