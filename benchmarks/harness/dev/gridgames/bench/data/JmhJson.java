package dev.gridgames.bench.data;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/** JMH's result format, of any version and mode. */
public final class JmhJson {
    /** The folders of an absolute path, at the start of an argument or after a separator. */
    private static final Pattern FOLDERS = Pattern.compile("(?<=^|[=:,;])(?:[A-Za-z]:)?[/\\\\](?:[^=:,;]*[/\\\\])?");

    private static final Map<String, Double> NANOS =
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9, "hr", 3600e9, "day", 86_400e9);

    private JmhJson() {}

    public static List<JmhRow> parse(String json, String source) {
        try {
            return JsonParser.parseString(json).getAsJsonArray().asList().stream()
                    .map(row -> row(row.getAsJsonObject()))
                    .toList();
        } catch (RuntimeException wrongShape) {
            throw new BenchException(
                    source + ": not a JMH result: expected the JSON list that -rf json writes", wrongShape);
        }
    }

    /** Returns forks of one row as JMH would write them, but named by workload and contender and with no path. */
    public static JsonObject write(List<BenchmarkResult> forks, String workload, String contender, List<String> flags) {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, StandardCharsets.UTF_8))
                .writeOut(List.of(new RunResult(forks.get(0).getParams(), forks)));
        JsonObject row = JsonParser.parseString(json.toString(StandardCharsets.UTF_8))
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject();
        row.addProperty("forks", forks.size());
        row.addProperty("jvm", "java");
        row.add(
                "jvmArgs",
                Disk.JSON.toJsonTree(flags.stream().map(JmhJson::withoutFolders).toList()));
        row.add("params", Disk.JSON.toJsonTree(new TreeMap<>(Map.of("workload", workload, "contender", contender))));
        return row;
    }

    public static String withoutFolders(String argument) {
        return FOLDERS.matcher(argument).replaceAll("");
    }

    private static JmhRow row(JsonObject row) {
        SortedMap<String, String> params = new TreeMap<>();
        members(row, "params").forEach((name, value) -> params.put(name, value.getAsString()));
        List<String> flags = new ArrayList<>();
        if (row.has("jvmArgs")) {
            row.getAsJsonArray("jvmArgs").forEach(flag -> flags.add(withoutFolders(flag.getAsString())));
        }
        Map<String, JmhRow.Score> secondary = new LinkedHashMap<>();
        members(row, "secondaryMetrics").forEach((name, metric) -> {
            if (!name.matches("\\W?(gc\\..*|p\\d[\\d.]*)|.*\\Wp\\d\\.\\d+")) {
                secondary.put(name, score(metric.getAsJsonObject()));
            }
        });
        return new JmhRow(
                row.get("benchmark").getAsString(),
                row.get("mode").getAsString(),
                row.get("threads").getAsInt(),
                params,
                score(row.getAsJsonObject("primaryMetric")),
                secondary,
                forks(row),
                (text(row, "jdkVersion") + " " + text(row, "vmName")).strip(),
                String.join(" ", flags));
    }

    private static List<Fork> forks(JsonObject row) {
        JsonObject metric = row.getAsJsonObject("primaryMetric");
        String unit = metric.get("scoreUnit").getAsString();
        // In every mode, JMH scores a whole batch of calls as one operation.
        int batch = row.has("measurementBatchSize")
                ? row.get("measurementBatchSize").getAsInt()
                : 1;
        Double bytes = bytes(members(row, "secondaryMetrics"));
        boolean sampled = metric.has("rawDataHistogram");
        List<Fork> forks = new ArrayList<>();
        for (JsonElement fork : metric.getAsJsonArray(sampled ? "rawDataHistogram" : "rawData")) {
            Stream<Double> scores = sampled
                    ? Stream.of(histogramMean(fork))
                    : fork.getAsJsonArray().asList().stream().map(JmhJson::number);
            forks.add(new Fork(
                    scores.map(score -> nanos(score, unit) / batch).toList(),
                    bytes == null ? null : bytes / batch,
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

    /** Returns a score as nanoseconds an operation, or NaN if its unit is no time. */
    private static double nanos(double score, String unit) {
        return unit.startsWith("ops/")
                ? NANOS.getOrDefault(unit.substring("ops/".length()), Double.NaN) / score
                : NANOS.getOrDefault(unit.replaceFirst("/op$", ""), Double.NaN) * score;
    }

    /** The profiler gives a rate but no figure for an operation when nothing was allocated. Its names once began with a dot. */
    private static @Nullable Double bytes(Map<String, JsonElement> metrics) {
        Double bytes = null;
        for (Map.Entry<String, JsonElement> metric : metrics.entrySet()) {
            double score = score(metric.getValue().getAsJsonObject()).value();
            if (metric.getKey().endsWith("gc.alloc.rate.norm")) {
                return Double.isFinite(score) ? score : null;
            }
            if (metric.getKey().endsWith("gc.alloc.rate") && score == 0) {
                bytes = 0.0;
            }
        }
        return bytes;
    }

    private static JmhRow.Score score(JsonObject metric) {
        return new JmhRow.Score(number(metric.get("score")), text(metric, "scoreUnit"));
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
