package dev.gridgames.bench.data;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One contender on one workload.
 *
 * @param workload as in {@code dots/most-states-20x20}; for any other benchmark, its class and its parameters
 * @param refusal why the contender does not take the workload, or an empty string
 * @param failure its wrong answer or crash, or an empty string
 * @param jmh what JMH calls it, unless it is a whole process
 */
public record Row(
        String workload,
        String contender,
        String jdk,
        String flags,
        List<Fork> forks,
        String refusal,
        String failure,
        @Nullable Jmh jmh) {
    /** The factor within which two contenders tie. */
    public static final double CLOSE = 1.05;

    /**
     * A row in JMH's terms.
     *
     * @param unit that of its score, as in {@code ops/ms}
     * @param batch the calls that JMH counts as one operation
     * @param scores its scores in their own units, by name
     */
    public record Jmh(
            String benchmark,
            String mode,
            int threads,
            String unit,
            int batch,
            Map<String, String> params,
            Map<String, String> scores) {}

    public static Row of(String workload, String contender, String jdk, String flags) {
        return new Row(workload, contender, jdk, flags, List.of(), "", "", null);
    }

    /** Returns the workload of a benchmark that has no line in the workloads file. */
    public static String workloadOf(String className, Map<String, String> params) {
        return className
                + (params.isEmpty() ? "" : "/")
                + new TreeMap<>(params)
                        .entrySet().stream().map(Object::toString).collect(Collectors.joining(","));
    }

    public Row named(String newWorkload, String newContender) {
        return new Row(newWorkload, newContender, jdk, flags, forks, refusal, failure, jmh);
    }

    public Row with(Fork fork) {
        return new Row(
                workload,
                contender,
                jdk,
                flags,
                Stream.concat(forks.stream(), Stream.of(fork)).toList(),
                refusal,
                failure,
                jmh);
    }

    public Row with(Jmh terms) {
        return new Row(workload, contender, jdk, flags, forks, refusal, failure, terms);
    }

    public Row refusing(String reason) {
        return new Row(workload, contender, jdk, flags, forks, reason, failure, jmh);
    }

    public Row failing(String reason) {
        return new Row(workload, contender, jdk, flags, forks, refusal, reason, jmh);
    }

    /** Returns the name that {@code -Dbench.include} matches. */
    public String name() {
        return workload + "/" + contender;
    }

    /** Returns its game, or else its benchmark's class. */
    public String group() {
        return workload.split("/", 2)[0];
    }

    public boolean isLive() {
        return refusal.isEmpty() && failure.isEmpty();
    }

    public boolean isTimed() {
        return isLive()
                && !forks.isEmpty()
                && forks.stream().allMatch(fork -> fork.nanos() > 0 && Double.isFinite(fork.nanos()));
    }

    public Estimate time() {
        return Estimate.of(Fork.nanos(forks));
    }

    public double bytes() {
        return Fork.bytes(forks);
    }

    public Estimate over(Row other) {
        return Estimate.ratio(Fork.nanos(forks), Fork.nanos(other.forks));
    }

    /** Returns the CPU time of an operation, or NaN if it was not measured. */
    public double cpuNanos() {
        return forks.stream().anyMatch(fork -> fork.cpuNanos() == null)
                ? Double.NaN
                : Estimate.of(forks.stream().mapToDouble(Fork::cpuNanos).toArray())
                        .value();
    }
}
