package dev.gridgames.bench.data;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.gridgames.suite.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** JMH's result format, of any version and mode. */
public final class JmhJson {
    /** The folders of an absolute path, at the start of an argument or after a separator. */
    private static final Pattern FOLDERS = Pattern.compile("(?<=^|[=:,;])(?:[A-Za-z]:)?[/\\\\](?:[^=:,;]*[/\\\\])?");

    private static final Pattern OURS =
            Pattern.compile("dev\\.gridgames\\.(?:suite\\.(\\w+)Benchmark|(\\w+)\\.\\w+Benchmark)\\.(\\w+)");

    private static final Map<String, Double> NANOS =
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9, "hr", 3600e9, "day", 86_400e9);

    private JmhJson() {}

    /** A merged file may hold one benchmark twice. Such rows are told apart by JDK and flags, or else by number. */
    public static List<Row> parse(String json, String source) {
        List<Row> rows;
        try {
            rows = JsonParser.parseString(json).getAsJsonArray().asList().stream()
                    .map(row -> row(row.getAsJsonObject()))
                    .toList();
        } catch (RuntimeException wrongShape) {
            throw new BenchException(
                    source + ": not a JMH result: expected the JSON list that -rf json writes", wrongShape);
        }
        Map<String, Long> uses = rows.stream().collect(Collectors.groupingBy(Row::name, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        List<Row> distinct = new ArrayList<>();
        for (Row row : rows) {
            String setting = uses.get(row.name()) == 1 ? "" : (" " + row.jdk() + " " + row.flags()).stripTrailing();
            int number = seen.merge(row.name() + setting, 1, Integer::sum);
            distinct.add(row.named(row.workload(), row.contender() + setting + (number == 1 ? "" : " #" + number)));
        }
        return distinct;
    }

    /** Returns a row as JMH would write it, with the report's estimate for its score. */
    static Map<String, Object> write(Row row) {
        Row.Jmh jmh = Objects.requireNonNull(row.jmh());
        DoubleFunction<Object> score = nanos -> Double.isNaN(nanos) ? "NaN" : score(nanos, jmh);
        Estimate time = row.time();
        List<Object> ends = Stream.of(time.low(), time.high())
                .map(score::apply)
                .sorted(Comparator.comparingDouble(end -> Double.parseDouble(end.toString())))
                .toList();
        Map<String, Object> metric = new TreeMap<>(Map.of(
                "score", score.apply(time.value()),
                "scoreError", time.hasInterval() ? ((Double) ends.get(1) - (Double) ends.get(0)) / 2 : "NaN",
                "scoreConfidence", ends,
                "scoreUnit", jmh.unit(),
                "rawData",
                        row.forks().stream()
                                .map(fork -> fork.iterations().stream()
                                        .map(score::apply)
                                        .toList())
                                .toList()));
        Map<String, Object> json = new TreeMap<>(Map.of(
                "benchmark",
                jmh.benchmark(),
                "mode",
                jmh.mode(),
                "threads",
                jmh.threads(),
                "forks",
                row.forks().size(),
                "jdkVersion",
                row.jdk(),
                "jvmArgs",
                List.of(row.flags().split(" ")),
                "measurementBatchSize",
                jmh.batch(),
                "params",
                new TreeMap<>(jmh.params()),
                "primaryMetric",
                metric));
        json.put(
                "secondaryMetrics",
                Double.isNaN(row.bytes())
                        ? Map.of()
                        : Map.of(
                                "gc.alloc.rate.norm",
                                new TreeMap<>(Map.of("score", row.bytes() * jmh.batch(), "scoreUnit", "B/op"))));
        return json;
    }

    /** Returns a row's time in its benchmark's own unit, and then its other scores. */
    public static String scores(Row row) {
        Row.Jmh jmh = row.jmh();
        if (jmh == null) {
            return "";
        }
        Map<String, String> others = new TreeMap<>(jmh.scores());
        String given = others.remove("score");
        return (row.isTimed() ? Numbers.plain(score(row.time().value(), jmh)) + " " + jmh.unit() : given)
                + others.entrySet().stream()
                        .map(other -> ", " + other.getKey() + " " + other.getValue())
                        .collect(Collectors.joining());
    }

    private static double score(double nanos, Row.Jmh jmh) {
        return jmh.unit().startsWith("ops/")
                ? nanos(1, jmh.unit()) / (nanos * jmh.batch())
                : nanos * jmh.batch() / nanos(1, jmh.unit());
    }

    /** Returns flags as a saved run may hold them, with no folder of this machine. */
    public static String withoutFolders(List<String> flags) {
        return flags.stream().map(flag -> FOLDERS.matcher(flag).replaceAll("")).collect(Collectors.joining(" "));
    }

    /** Returns a score as nanoseconds an operation, or NaN if its unit is no time. */
    public static double nanos(double score, String unit) {
        return unit.startsWith("ops/")
                ? NANOS.getOrDefault(unit.substring("ops/".length()), Double.NaN) / score
                : NANOS.getOrDefault(unit.replaceFirst("/op$", ""), Double.NaN) * score;
    }

    private static Row row(JsonObject row) {
        Map<String, String> params = new TreeMap<>();
        members(row, "params").forEach((name, value) -> params.put(name, value.getAsString()));
        List<String> flags = new ArrayList<>();
        if (row.has("jvmArgs")) {
            row.getAsJsonArray("jvmArgs").forEach(flag -> flags.add(flag.getAsString()));
        }
        JsonObject metric = row.getAsJsonObject("primaryMetric");
        Map<String, String> scores = new LinkedHashMap<>(Map.of("score", score(metric)));
        members(row, "secondaryMetrics").forEach((name, other) -> {
            if (!name.matches("\\W?(gc\\..*|p\\d[\\d.]*)|.*\\Wp\\d\\.\\d+")) {
                scores.put(name, score(other.getAsJsonObject()));
            }
        });
        Row.Jmh jmh = new Row.Jmh(
                row.get("benchmark").getAsString(),
                row.get("mode").getAsString(),
                row.get("threads").getAsInt(),
                metric.get("scoreUnit").getAsString(),
                row.has("measurementBatchSize")
                        ? row.get("measurementBatchSize").getAsInt()
                        : 1,
                params,
                scores);
        String jdk = (text(row, "jdkVersion") + " " + text(row, "vmName")).strip();
        return named(
                new Row(
                        "",
                        "",
                        jdk,
                        withoutFolders(flags),
                        forks(metric, jmh, bytes(members(row, "secondaryMetrics"))),
                        "",
                        "",
                        jmh),
                jmh);
    }

    /** Gives a row of our own benchmarks, in any release, the name that it has today. */
    private static Row named(Row row, Row.Jmh jmh) {
        Map<String, String> params = jmh.params();
        String variant = (jmh.mode().equals("avgt") ? "" : " (" + jmh.mode() + ")")
                + (jmh.threads() == 1 ? "" : " (" + jmh.threads() + " threads)");
        Matcher ours = OURS.matcher(jmh.benchmark());
        int dot = jmh.benchmark().lastIndexOf('.');
        String method = jmh.benchmark().substring(dot + 1);
        if (!ours.matches() || !params.containsKey("workload")) {
            return row.named(Row.workloadOf(jmh.benchmark().substring(0, Math.max(0, dot)), params), method + variant);
        }
        if (params.containsKey("contender")) {
            return row.named(params.get("workload") + variant, params.get("contender"));
        }
        String workload = Objects.requireNonNullElse(ours.group(1), ours.group(2))
                        .toLowerCase(Locale.ROOT) + "/" + params.get("workload");
        return switch (method) {
            case "textToAnswer", "readAndSolve" -> row.named(workload + "-text" + variant, Workload.Times.TEXT.label);
            case "textToPosition", "read" -> row.named(workload + "-read" + variant, Workload.Times.READ.label);
            default ->
                row.named(
                        workload + (method.equals("solveAll") ? "-all" : "") + variant,
                        params.getOrDefault("solver", method)
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '-'));
        };
    }

    private static List<Fork> forks(JsonObject metric, Row.Jmh jmh, @Nullable Double bytes) {
        boolean sampled = metric.has("rawDataHistogram");
        List<Fork> forks = new ArrayList<>();
        for (JsonElement fork : metric.getAsJsonArray(sampled ? "rawDataHistogram" : "rawData")) {
            Stream<Double> scores = sampled
                    ? Stream.of(histogramMean(fork))
                    : fork.getAsJsonArray().asList().stream().map(JmhJson::number);
            forks.add(new Fork(
                    scores.map(score -> nanos(score, jmh.unit()) / jmh.batch()).toList(),
                    bytes == null ? null : bytes / jmh.batch(),
                    null,
                    null));
        }
        return forks;
    }

    /** Pools a fork's iterations, which hold different numbers of samples. */
    private static double histogramMean(JsonElement fork) {
        double sum = 0;
        double count = 0;
        for (JsonElement iteration : fork.getAsJsonArray()) {
            for (JsonElement bin : iteration.getAsJsonArray()) {
                double samples = number(bin.getAsJsonArray().get(1));
                sum += samples * number(bin.getAsJsonArray().get(0));
                count += samples;
            }
        }
        return sum / count;
    }

    /** The profiler gives a rate but no figure for an operation when nothing was allocated. Its names once began with a dot. */
    private static @Nullable Double bytes(Map<String, JsonElement> metrics) {
        Double bytes = null;
        for (Map.Entry<String, JsonElement> metric : metrics.entrySet()) {
            double score = number(metric.getValue().getAsJsonObject().get("score"));
            if (metric.getKey().endsWith("gc.alloc.rate.norm")) {
                return Double.isFinite(score) ? score : null;
            }
            if (metric.getKey().endsWith("gc.alloc.rate") && score == 0) {
                bytes = 0.0;
            }
        }
        return bytes;
    }

    private static String score(JsonObject metric) {
        return Numbers.plain(number(metric.get("score"))) + " " + text(metric, "scoreUnit");
    }

    private static double number(JsonElement number) {
        return Double.parseDouble(number.getAsString().replace("INF", "Infinity"));
    }

    private static Map<String, JsonElement> members(JsonObject row, String name) {
        return row.has(name) ? row.getAsJsonObject(name).asMap() : Map.of();
    }

    private static String text(JsonObject row, String name) {
        return row.has(name) ? row.get(name).getAsString() : "";
    }
}
