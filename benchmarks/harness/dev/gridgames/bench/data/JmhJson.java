package dev.gridgames.bench.data;

import dev.gridgames.suite.Workload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** JMH's result format, of any version and mode. */
public final class JmhJson {
    /** The folders of an absolute path, at the start of an argument or after a separator. */
    private static final Pattern FOLDERS = Pattern.compile("(?<=^|[=:,;])(?:[A-Za-z]:)?[/\\\\](?:[^=:,;]*[/\\\\])?");

    private static final Pattern OURS =
            Pattern.compile("dev\\.gridgames\\.(?:suite\\.(\\w+)Benchmark|(\\w+)\\.\\w+Benchmark)\\.\\w+");
    private static final Map<String, Double> NANOS =
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9, "hr", 3600e9, "day", 86_400e9);
    private static final String BYTES = "gc.alloc.rate.norm";

    private JmhJson() {}

    /** The fields of a result that we read and write. Numbers are text, since JMH writes "NaN" and "+INF". */
    @SuppressWarnings("UnusedVariable") // Gson writes every field.
    private static final class Result {
        String benchmark;
        String mode;
        int threads;
        int forks;
        String jdkVersion = "";
        String vmName = "";
        List<String> jvmArgs = List.of();
        int measurementBatchSize = 1;
        Map<String, String> params = Map.of();
        Metric primaryMetric = new Metric();
        Map<String, Metric> secondaryMetrics = Map.of();
    }

    @SuppressWarnings("UnusedVariable")
    private static final class Metric {
        Object score;
        Object scoreError;
        List<Object> scoreConfidence;
        String scoreUnit;
        List<List<Object>> rawData;

        /** For each fork and iteration, pairs of a value and its count. */
        double[][][][] rawDataHistogram;

        String text() {
            return Numbers.plain(number(score)) + " " + scoreUnit;
        }
    }

    /** A merged file may hold one benchmark twice. Such rows are told apart by JDK and flags, or else by number. */
    public static List<Row> parse(String json, String source) {
        List<Row> rows;
        try {
            rows = Stream.of(Disk.JSON.fromJson(json, Result[].class))
                    .map(JmhJson::row)
                    .toList();
        } catch (RuntimeException wrongShape) {
            throw new BenchException(
                    source + ": not a JMH result: expected the JSON list that -rf json writes", wrongShape);
        }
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

    /** Returns a row as JMH would write it, with the report's estimate for its score. */
    static Object write(Row row, Row.Jmh jmh) {
        Result result = new Result();
        result.benchmark = jmh.benchmark();
        result.mode = jmh.mode();
        result.threads = jmh.threads();
        result.forks = row.forks.size();
        result.jdkVersion = row.jdk;
        result.jvmArgs = List.of(row.flags.split(" "));
        result.measurementBatchSize = jmh.batch();
        result.params = jmh.params();
        double low = score(row.time().low(), jmh);
        double high = score(row.time().high(), jmh);
        Metric metric = result.primaryMetric;
        metric.score = score(row.nanos(), jmh);
        metric.scoreError = Double.isNaN(low) ? "NaN" : Math.abs(high - low) / 2;
        metric.scoreConfidence =
                Double.isNaN(low) ? List.of("NaN", "NaN") : List.of(Math.min(low, high), Math.max(low, high));
        metric.scoreUnit = jmh.unit();
        metric.rawData = new ArrayList<>();
        for (Fork fork : row.forks) {
            Stream<Object> scores = fork.iterations().stream().map(nanos -> score(nanos, jmh));
            metric.rawData.add(scores.toList());
        }
        Metric bytes = new Metric();
        bytes.score = row.bytes() * jmh.batch();
        bytes.scoreUnit = "B/op";
        result.secondaryMetrics = Double.isNaN(row.bytes()) ? Map.of() : Map.of(BYTES, bytes);
        return result;
    }

    /** Returns a row's time in its benchmark's own unit, and then its other scores. */
    public static String scores(Row row, Row.Jmh jmh) {
        List<String> scores = new ArrayList<>(jmh.scores());
        if (row.isTimed()) {
            scores.add(0, Numbers.plain(score(row.nanos(), jmh)) + " " + jmh.unit());
        }
        return String.join(", ", scores);
    }

    /** Returns whether a secondary score is more than the GC profiler's or a percentile. */
    public static boolean isOfInterest(String name) {
        return !name.matches("\\W?(gc\\..*|p\\d[\\d.]*)|.*\\Wp\\d\\.\\d+");
    }

    /** Returns flags as a saved run may hold them, with no folder of this machine. */
    public static String withoutFolders(List<String> flags) {
        return flags.stream().map(flag -> FOLDERS.matcher(flag).replaceAll("")).collect(Collectors.joining(" "));
    }

    /** Returns a score as nanoseconds a call, or NaN if its unit is no time. */
    public static double nanos(double score, Row.Jmh jmh) {
        double unit = NANOS.getOrDefault(jmh.unit().replaceFirst("^ops/|/op$", ""), Double.NaN);
        return (jmh.unit().startsWith("ops/") ? unit / score : unit * score) / jmh.batch();
    }

    private static double score(double nanos, Row.Jmh jmh) {
        return jmh.unit().startsWith("ops/") ? nanos(1, jmh) / nanos : nanos / nanos(1, jmh);
    }

    private static Row row(Result result) {
        Metric metric = result.primaryMetric;
        int batch = result.measurementBatchSize;
        Row row = named(result);
        row.jdk = (result.jdkVersion + " " + result.vmName).strip();
        row.flags = withoutFolders(result.jvmArgs);
        Row.Jmh jmh = new Row.Jmh(
                result.benchmark,
                result.mode,
                result.threads,
                metric.scoreUnit,
                batch,
                result.params,
                new ArrayList<>());
        row.jmh = jmh;
        Double bytes = null;
        for (Map.Entry<String, Metric> other : result.secondaryMetrics.entrySet()) {
            double score = number(other.getValue().score);
            // The profiler gives only a rate when nothing was allocated. Its names once began with a dot.
            if (other.getKey().endsWith(BYTES) || (other.getKey().endsWith("gc.alloc.rate") && score == 0)) {
                bytes = Double.isFinite(score) ? score / batch : null;
            } else if (isOfInterest(other.getKey())) {
                jmh.scores().add(other.getKey() + " " + other.getValue().text());
            }
        }
        for (List<Object> fork : metric.rawDataHistogram == null ? metric.rawData : means(metric.rawDataHistogram)) {
            Stream<Double> times = fork.stream().map(score -> nanos(number(score), jmh));
            row.forks.add(new Fork(times.toList(), bytes, null, null));
        }
        if (!row.isTimed()) {
            jmh.scores().add(0, metric.text());
        }
        return row;
    }

    /** Gives a row of our own benchmarks, in any release, the name that it has today. */
    private static Row named(Result result) {
        Map<String, String> params = result.params;
        String variant = (result.mode.equals("avgt") ? "" : " (" + result.mode + ")")
                + (result.threads == 1 ? "" : " (" + result.threads + " threads)");
        Matcher ours = OURS.matcher(result.benchmark);
        int dot = result.benchmark.lastIndexOf('.');
        String method = result.benchmark.substring(dot + 1);
        if (!ours.matches() || !params.containsKey("workload")) {
            return new Row(Row.workloadOf(result.benchmark.substring(0, Math.max(0, dot)), params), method + variant);
        }
        if (params.containsKey("contender")) {
            return new Row(params.get("workload") + variant, params.get("contender"));
        }
        String game = Objects.requireNonNullElse(ours.group(1), ours.group(2)).toLowerCase(Locale.ROOT);
        String workload = game + "/" + params.get("workload");
        String solver =
                params.getOrDefault("solver", method).toLowerCase(Locale.ROOT).replace('_', '-');
        return switch (method) {
            case "textToAnswer", "readAndSolve" -> new Row(workload + "-text" + variant, Workload.Times.TEXT.label);
            case "textToPosition", "read" -> new Row(workload + "-read" + variant, Workload.Times.READ.label);
            default -> new Row(workload + (method.equals("solveAll") ? "-all" : "") + variant, solver);
        };
    }

    /** Pools each fork's iterations, which hold different numbers of samples. */
    private static List<List<Object>> means(double[][][][] histograms) {
        List<List<Object>> means = new ArrayList<>();
        for (double[][][] fork : histograms) {
            List<double[]> bins = Stream.of(fork).flatMap(Stream::of).toList();
            double sum = bins.stream().mapToDouble(bin -> bin[0] * bin[1]).sum();
            means.add(List.of(sum / bins.stream().mapToDouble(bin -> bin[1]).sum()));
        }
        return means;
    }

    private static double number(Object number) {
        return Double.parseDouble(number.toString().replace("INF", "Infinity"));
    }
}
