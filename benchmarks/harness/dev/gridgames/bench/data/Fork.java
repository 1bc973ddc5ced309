package dev.gridgames.bench.data;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * One sample: what one fresh process measured.
 *
 * @param iterations nanoseconds an operation, in each measured iteration
 * @param bytes the bytes allocated in an operation, where that was measured
 * @param cpuNanos the CPU time of an operation, where that was measured
 */
public record Fork(
        List<Double> iterations,
        @Nullable Double bytes,
        @Nullable Double cpuNanos) {
    /** A fork that gained this much between its halves was still being compiled. */
    private static final double COLD = 1.2;

    private static final double BYTES_FACTOR = 1.10;
    private static final double BYTES_SLACK = 64;

    /** Returns the fork's time, which is that of its middle iteration: one disturbed iteration does not move it. */
    public double nanos() {
        return median(iterations.stream().mapToDouble(Double::doubleValue));
    }

    /** Returns the time of the fastest iteration. A disturbance only adds time, so this varies least between forks. */
    public double fastest() {
        return Collections.min(iterations);
    }

    public boolean isCold() {
        int half = Math.max(1, iterations.size() / 2);
        return Collections.min(iterations.subList(0, half)) > COLD * fastest();
    }

    public static double[] nanos(List<Fork> forks) {
        return forks.stream().mapToDouble(Fork::nanos).toArray();
    }

    public static double[] fastest(List<Fork> forks) {
        return forks.stream().mapToDouble(Fork::fastest).toArray();
    }

    /** Returns the median allocation, or NaN if it was not measured. */
    public static double bytes(List<Fork> forks) {
        return median(forks.stream().map(Fork::bytes).filter(Objects::nonNull).mapToDouble(Double::doubleValue));
    }

    /** Returns whether an allocation has grown by both a tenth and 64 bytes. */
    public static boolean isRise(double before, double after) {
        return after > before * BYTES_FACTOR && after > before + BYTES_SLACK;
    }

    private static double median(DoubleStream values) {
        return StatUtils.percentile(values.toArray(), 50);
    }
}
