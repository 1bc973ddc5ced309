package dev.gridgames.bench.data;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** JMH's result format, of any version and mode. */
public final class JmhJson {
    /** The folders of an absolute path, at the start of an argument or after a separator. */
    private static final Pattern FOLDERS = Pattern.compile("(?<=^|[=:,;])(?:[A-Za-z]:)?[/\\\\](?:[^=:,;]*[/\\\\])?");

    private static final Map<String, Double> NANOS =
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9, "hr", 3600e9, "day", 86_400e9);
    private static final String BYTES = "gc.alloc.rate.norm";

    private JmhJson() {}

    /** The fields of a result that we read. Numbers are text, since JMH writes "NaN" and "+INF". */
    private static final class Result {
        String benchmark;
        String mode;
        int threads;

        String jdkVersion = "";
        String vmName = "";
        List<String> jvmArgs = List.of();
        int warmupIterations;
        String warmupTime = "";
        int measurementIterations;
        String measurementTime = "";
        int measurementBatchSize = 1;
        Map<String, String> params = Map.of();
        Metric primaryMetric = new Metric();
        Map<String, Metric> secondaryMetrics = Map.of();
    }

    private static final class Metric {
        Object score;

        String scoreUnit;
        List<List<Object>> rawData;

        /** For each fork and iteration, pairs of a value and its count. */
        double[][][][] rawDataHistogram;

        String text() {
            return Numbers.plain(number(score)) + " " + scoreUnit;
        }

        /** Returns JMH's score for each fork alone. In sample mode that pools iterations of different sizes. */
        double[] byFork() {
            if (rawDataHistogram == null) {
                return rawData.stream()
                        .mapToDouble(fork -> fork.stream()
                                .mapToDouble(JmhJson::number)
                                .average()
                                .orElse(0))
                        .toArray();
            }
            return Stream.of(rawDataHistogram)
                    .map(fork -> Stream.of(fork).flatMap(Stream::of).toList())
                    .mapToDouble(bins ->
                            bins.stream().mapToDouble(bin -> bin[0] * bin[1]).sum()
                                    / bins.stream().mapToDouble(bin -> bin[1]).sum())
                    .toArray();
        }

        /** Returns one fork's score, or all forks' where a file has no more than that. */
        double inFork(int fork) {
            return rawData == null || fork >= rawData.size() ? number(score) : byFork()[fork];
        }
    }

    /**
     * Returns the rows, once {@code naming} has had its say. A merged file may hold one benchmark twice. Such rows are
     * told apart by JDK and flags, or else by number.
     */
    public static List<Row> parse(String json, String source, Naming naming) {
        List<Row> rows;
        try {
            rows = Stream.of(Disk.JSON.fromJson(json, Result[].class))
                    .map(JmhJson::row)
                    .toList();
        } catch (RuntimeException wrongShape) {
            throw new BenchException(
                    source + ": not a JMH result: expected the JSON list that -rf json writes", wrongShape);
        }
        rows.forEach(naming::recognise);
        List<String> names = rows.stream().map(Row::name).toList();
        Map<String, Integer> seen = new HashMap<>();
        for (Row row : rows) {
            if (Collections.frequency(names, row.name()) > 1) {
                row.contender = (row.contender + " " + row.jdk + " " + row.flags).strip();
                int number = seen.merge(row.name(), 1, Integer::sum);
                row.contender += number == 1 ? "" : " #" + number;
            }
        }
        return rows;
    }

    /** Returns JMH's result for one row, with no folder of this machine. JMH was asked for each of its forks alone. */
    public static JsonObject tidy(String json, int forks, List<String> flags) {
        JsonObject result = JsonParser.parseString(json).getAsJsonArray().get(0).getAsJsonObject();
        result.addProperty("forks", forks);
        result.addProperty("jvm", withoutFolders(List.of(result.get("jvm").getAsString())));
        result.add(
                "jvmArgs",
                Disk.JSON.toJsonTree(flags.stream()
                        .map(flag -> withoutFolders(List.of(flag)))
                        .toList()));
        return result;
    }

    /** Returns a row's time in its benchmark's own unit. */
    public static String score(Row row, Row.Jmh jmh) {
        double nanos = row.nanos() * jmh.batch() / row.batch();
        double unit = nanos(1, jmh.unit());
        return Numbers.plain(jmh.unit().startsWith("ops/") ? unit / nanos : nanos / unit) + " " + jmh.unit();
    }

    /** Returns flags as a saved run may hold them, with no folder of this machine. */
    public static String withoutFolders(List<String> flags) {
        return flags.stream().map(flag -> FOLDERS.matcher(flag).replaceAll("")).collect(Collectors.joining(" "));
    }

    /** Returns a score as nanoseconds an operation, or NaN if its unit is no time. */
    public static double nanos(double score, String unit) {
        double length = NANOS.getOrDefault(unit.replaceFirst("^ops/|/op$", ""), Double.NaN);
        return unit.startsWith("ops/") ? length / score : length * score;
    }

    private static Row row(Result result) {
        String variant = (result.mode.equals("avgt") ? "" : " (" + result.mode + ")")
                + (result.threads == 1 ? "" : " (" + result.threads + " threads)");
        int dot = result.benchmark.lastIndexOf('.');
        Row row = new Row(
                Row.workloadOf(result.benchmark.substring(0, Math.max(0, dot)), result.params),
                result.benchmark.substring(dot + 1) + variant);
        Metric metric = result.primaryMetric;
        row.jdk = (result.jdkVersion + " " + result.vmName).strip();
        row.flags = withoutFolders(result.jvmArgs);
        row.score = nanos(number(metric.score), metric.scoreUnit);
        for (int fork = 0; fork < metric.byFork().length; fork++) {
            row.forks.add(fork(result, fork));
        }
        List<String> scores = new ArrayList<>(row.isTimed() ? List.of() : List.of(metric.text()));
        // JMH's names once began with a dot, and those of a group's members have one inside.
        result.secondaryMetrics.forEach((name, other) -> {
            if (!name.matches("\\W?gc\\..*")) {
                scores.add(name.replaceFirst("^\\W", "").replace('\u00b7', ':') + " " + other.text());
            }
        });
        row.jmh = new Row.Jmh(
                result.benchmark,
                result.mode,
                result.threads,
                metric.scoreUnit,
                result.measurementBatchSize,
                result.params,
                scores,
                length(result));
        return row;
    }

    private static Fork fork(Result result, int fork) {
        Metric metric = result.primaryMetric;
        double score = nanos(metric.byFork()[fork], metric.scoreUnit);
        List<Double> iterations = metric.rawDataHistogram != null
                ? List.of(score)
                : metric.rawData.get(fork).stream()
                        .map(each -> nanos(number(each), metric.scoreUnit))
                        .toList();
        Map<String, Double> members = new TreeMap<>();
        Double bytes = null;
        for (Map.Entry<String, Metric> other : result.secondaryMetrics.entrySet()) {
            double figure = other.getValue().inFork(fork);
            // The profiler gives only a rate when nothing was allocated.
            if (other.getKey().endsWith(BYTES) || (other.getKey().endsWith("gc.alloc.rate") && figure == 0)) {
                bytes = Double.isFinite(figure) ? figure : null;
            } else if (metric.scoreUnit.equals(other.getValue().scoreUnit)) {
                members.put(other.getKey(), nanos(figure, metric.scoreUnit));
            }
        }
        return new Fork(iterations, score, members, bytes, null, null, null);
    }

    private static @Nullable String length(Result result) {
        return result.measurementIterations == 0
                ? null
                : (result.warmupIterations == 0 ? "" : result.warmupIterations + " x " + result.warmupTime + ", then ")
                        + result.measurementIterations + " x " + result.measurementTime;
    }

    private static double number(Object number) {
        return Double.parseDouble(number.toString().replace("INF", "Infinity"));
    }
}
