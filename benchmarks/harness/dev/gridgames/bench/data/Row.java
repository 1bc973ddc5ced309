package dev.gridgames.bench.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One contender on one workload. Its timer fills it in. */
public final class Row {
    /** The factor within which two contenders tie. */
    public static final double CLOSE = 1.05;

    /** As in {@code dots/most-states-20x20}; for any other benchmark, its class and its parameters. */
    public String workload;

    public String contender;
    public String jdk = "";
    public String flags = "";
    public final List<Fork> forks = new ArrayList<>();

    /** Why the contender does not take the workload, or an empty string. */
    public String refusal = "";

    /** Its wrong answer or crash, or an empty string. */
    public String failure = "";

    /** What JMH calls it, unless it is a whole process. */
    public @Nullable Jmh jmh;

    /**
     * A row in JMH's terms.
     *
     * @param unit that of its score, as in {@code ops/ms}
     * @param batch the calls that JMH counts as one operation
     * @param scores any scores that are not its time, with their units
     */
    public record Jmh(
            String benchmark,
            String mode,
            int threads,
            String unit,
            int batch,
            Map<String, String> params,
            List<String> scores) {}

    public Row(String workload, String contender) {
        this.workload = workload;
        this.contender = contender;
    }

    /** Returns the workload of a benchmark that has no line in the workloads file. */
    public static String workloadOf(String className, Map<String, String> params) {
        List<String> values = new ArrayList<>();
        new TreeMap<>(params).forEach((name, value) -> values.add(name + "=" + value));
        return params.isEmpty() ? className : className + "/" + String.join(",", values);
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
        return isLive() && !forks.isEmpty() && forks.stream().allMatch(Fork::isTime);
    }

    public Estimate time() {
        return Estimate.of(Fork.nanos(forks));
    }

    /** Returns its time, or NaN if it has none. So do {@link #bytes} and {@link #cpuNanos}. */
    public double nanos() {
        return isTimed() ? time().value() : Double.NaN;
    }

    public double bytes() {
        return Fork.bytes(forks);
    }

    public double cpuNanos() {
        boolean measured = isTimed() && forks.get(0).cpuNanos() != null;
        return measured
                ? Estimate.of(forks.stream().mapToDouble(Fork::cpuNanos).toArray())
                        .value()
                : Double.NaN;
    }

    public Estimate over(Row other) {
        return Estimate.ratio(Fork.nanos(forks), Fork.nanos(other.forks));
    }
}
