package dev.gridgames.bench.data;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.hipparchus.stat.StatUtils;

/**
 * One result of JMH's.
 *
 * @param forks the score of each iteration of each fork, in {@code unit}
 * @param bytes the bytes allocated in an operation, if the GC profiler ran
 */
public record Row(
        String benchmark,
        String mode,
        int threads,
        SortedMap<String, String> params,
        double score,
        String unit,
        List<double[]> forks,
        OptionalDouble bytes,
        String jdk,
        String flags) {
    private static final Map<String, Double> NANOS =
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9, "hr", 3600e9, "day", 86_400e9);
    private static final String PER_OPERATION = "/op";
    private static final String OPERATIONS_PER = "ops/";

    /** A first iteration this much slower than the last was still being compiled. */
    private static final double COLD = 1.2;

    /** Returns what tells this row from the others of its run. */
    public String identity() {
        return Case.of(this).map(Case::name).orElseGet(() -> (benchmark + " " + paramsText()).strip()) + variant();
    }

    /** Returns what sets this row apart from the default mode, or an empty string. */
    public String variant() {
        return (mode.equals("avgt") ? "" : " (" + mode + ")") + (threads == 1 ? "" : " (" + threads + " threads)");
    }

    public String paramsText() {
        return params.entrySet().stream()
                .map(param -> param.getKey() + "=" + param.getValue())
                .collect(Collectors.joining(", "));
    }

    /** Returns whether every fork gives a time, whichever way its unit points. */
    public boolean isTimed() {
        return !forks.isEmpty()
                && forks.stream()
                        .mapToDouble(fork -> nanos(StatUtils.mean(fork)))
                        .allMatch(nanos -> nanos > 0 && Double.isFinite(nanos));
    }

    /** Returns nanoseconds an operation, one figure a fork: the fork is the sample. */
    public double[] forkNanos() {
        return forks.stream().mapToDouble(fork -> nanos(StatUtils.mean(fork))).toArray();
    }

    public long coldForks() {
        return forks.stream()
                .filter(fork -> fork.length > 1 && nanos(fork[0]) > COLD * nanos(fork[fork.length - 1]))
                .count();
    }

    /** Returns a score as nanoseconds an operation, or NaN if the unit is no time. */
    public double nanos(double value) {
        if (unit.startsWith(OPERATIONS_PER)) {
            return NANOS.getOrDefault(unit.substring(OPERATIONS_PER.length()), Double.NaN) / value;
        }
        return unit.endsWith(PER_OPERATION)
                ? value * NANOS.getOrDefault(unit.substring(0, unit.length() - PER_OPERATION.length()), Double.NaN)
                : Double.NaN;
    }
}
