package dev.gridgames.bench.data;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** One contender on one workload. Its timer fills it in. */
public final class Row {
    /** The factor within which two contenders tie. */
    public static final double CLOSE = 1.05;

    /** As in {@code GROUP/NAME}. For a plain benchmark, those are its class and its parameters. */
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

    /** JMH's score over all its forks, as nanoseconds an operation. Formats 2 and 3 did not keep it. */
    public @Nullable Double score;

    /** JMH's own result, for {@code jmh.json}. */
    public transient @Nullable JsonObject result;

    /**
     * A row in JMH's terms.
     *
     * @param unit that of its score, as in {@code ops/ms}
     * @param batch the calls that JMH counts as one operation
     * @param scores any scores that are not its time, with their units
     * @param length how long a fork warmed up and measured
     */
    public record Jmh(
            String benchmark,
            String mode,
            int threads,
            String unit,
            int batch,
            Map<String, String> params,
            List<String> scores,
            @Nullable String length) {}

    public Row(String workload, String contender) {
        this.workload = workload;
        this.contender = contender;
    }

    /** Returns the workload of a benchmark that takes its parameters from its own annotations. */
    public static String workloadOf(String className, Map<String, String> params) {
        List<String> values = new ArrayList<>();
        new TreeMap<>(params).forEach((name, value) -> values.add(name + "=" + value));
        return params.isEmpty() ? className : className + "/" + String.join(",", values);
    }

    /** Returns the name that {@code -Dbench.include} matches. */
    public String name() {
        return workload + "/" + contender;
    }

    /** Returns the first part of its workload's name. */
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
        return summary().interval();
    }

    /** Returns its time, or NaN if it has none. So do the three methods below. */
    public double nanos() {
        return isTimed() ? time().value() : Double.NaN;
    }

    public double bytes() {
        return StatUtils.percentile(Fork.known(forks, Fork::bytes), 50);
    }

    public double collections() {
        return StatUtils.mean(Fork.known(forks, Fork::collections));
    }

    public double cpuNanos() {
        double[] known = Fork.known(forks, Fork::cpuNanos);
        return isTimed() && known.length > 0 ? Estimate.of(known).value() : Double.NaN;
    }

    /** Returns the calls that its time is for. Formats 2 and 3 kept the time of one call of a batch. */
    public int batch() {
        return score == null || jmh == null ? 1 : jmh.batch();
    }

    public Estimate over(Row other) {
        return Estimate.ratio(summary(), other.summary());
    }

    private Estimate.Summary summary() {
        double[] samples = Fork.nanos(forks);
        return score == null ? Estimate.Summary.trimmed(samples) : Estimate.Summary.around(score, samples);
    }
}
