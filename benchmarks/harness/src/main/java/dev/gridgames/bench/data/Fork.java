package dev.gridgames.bench.data;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One sample: what one fresh process measured. All but its iterations may be unknown.
 *
 * @param iterations nanoseconds an operation, in each measured iteration
 * @param score JMH's score for the fork, as nanoseconds an operation
 * @param members the same for each method of a JMH group
 * @param bytes the bytes allocated in an operation
 * @param collections the garbage collections in an operation
 * @param cpuNanos the CPU time of an operation
 * @param cold whether it was still getting faster when its warm-up ended
 */
public record Fork(
        List<Double> iterations,
        @Nullable Double score,
        @Nullable Map<String, Double> members,
        @Nullable Double bytes,
        @Nullable Double collections,
        @Nullable Double cpuNanos,
        @Nullable Boolean cold) {
    /** A fork that gains this much from one iteration to a later one was still being compiled. */
    public static final double GAIN = 1.2;

    private static final double BYTES_FACTOR = 1.10;
    private static final double BYTES_SLACK = 64;

    public static Fork ofProcess(double nanos, @Nullable Double cpuNanos) {
        return new Fork(List.of(nanos), null, null, null, null, cpuNanos, null);
    }

    public double nanos() {
        return score != null
                ? score
                : iterations.stream().mapToDouble(Double::doubleValue).average().orElse(Double.NaN);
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

    /** Returns one figure of each fork that has it. */
    static double[] known(List<Fork> forks, Function<Fork, @Nullable Double> figure) {
        return forks.stream()
                .map(figure)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    /** Returns whether an allocation has grown by both a tenth and 64 bytes. */
    public static boolean isRise(double before, double after) {
        return after > before * BYTES_FACTOR && after > before + BYTES_SLACK;
    }
}
