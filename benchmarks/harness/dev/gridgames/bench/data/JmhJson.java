package dev.gridgames.bench.data;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** JMH's result format, of any version and mode. */
public final class JmhJson {
    /** The folders of an absolute path, at the start of an argument or after a separator. */
    private static final Pattern FOLDERS = Pattern.compile("(?<=^|[=:,;])(?:[A-Za-z]:)?[/\\\\](?:[^=:,;]*[/\\\\])?");

    private JmhJson() {}

    public static List<Row> parse(String json, String source) {
        try {
            List<Row> rows = new ArrayList<>();
            for (JsonElement row : JsonParser.parseString(json).getAsJsonArray()) {
                rows.add(row(row.getAsJsonObject()));
            }
            return rows;
        } catch (RuntimeException wrongShape) {
            throw new BenchException(
                    source + ": not a JMH result: expected the JSON list that -rf json writes", wrongShape);
        }
    }

    /** Makes merged rounds state their true number of forks, and leaves only the file name of each path. */
    public static String tidy(String json) {
        JsonArray rows = JsonParser.parseString(json).getAsJsonArray();
        for (JsonElement element : rows) {
            JsonObject row = element.getAsJsonObject();
            if (row.get("forks").getAsInt() > 0) {
                row.addProperty(
                        "forks", forks(row.getAsJsonObject("primaryMetric")).size());
            }
            row.addProperty("jvm", "java");
            JsonArray arguments = new JsonArray();
            row.getAsJsonArray("jvmArgs").forEach(argument -> arguments.add(withoutFolders(argument.getAsString())));
            row.add("jvmArgs", arguments);
        }
        return Disk.JSON.toJson(rows) + "\n";
    }

    public static String withoutFolders(String argument) {
        return FOLDERS.matcher(argument).replaceAll("");
    }

    private static Row row(JsonObject row) {
        JsonObject metric = row.getAsJsonObject("primaryMetric");
        SortedMap<String, String> params = new TreeMap<>();
        members(row, "params").forEach((name, value) -> params.put(name, value.getAsString()));
        List<String> flags = new ArrayList<>();
        if (row.has("jvmArgs")) {
            row.getAsJsonArray("jvmArgs").forEach(flag -> flags.add(withoutFolders(flag.getAsString())));
        }
        return new Row(
                row.get("benchmark").getAsString(),
                row.get("mode").getAsString(),
                row.get("threads").getAsInt(),
                params,
                number(metric.get("score")),
                metric.get("scoreUnit").getAsString(),
                forks(metric),
                bytes(members(row, "secondaryMetrics")),
                (text(row, "jdkVersion") + " " + text(row, "vmName")).strip(),
                String.join(" ", flags));
    }

    private static List<double[]> forks(JsonObject metric) {
        boolean sampled = metric.has("rawDataHistogram");
        List<double[]> forks = new ArrayList<>();
        for (JsonElement fork : metric.getAsJsonArray(sampled ? "rawDataHistogram" : "rawData")) {
            forks.add(fork.getAsJsonArray().asList().stream()
                    .mapToDouble(iteration -> sampled ? histogramMean(iteration) : number(iteration))
                    .toArray());
        }
        return forks;
    }

    private static double histogramMean(JsonElement histogram) {
        double sum = 0;
        double count = 0;
        for (JsonElement bin : histogram.getAsJsonArray()) {
            double samples = number(bin.getAsJsonArray().get(1));
            sum += samples * number(bin.getAsJsonArray().get(0));
            count += samples;
        }
        return sum / count;
    }

    /** The profiler leaves out its figure when nothing was allocated, and once began its names with a dot. */
    private static OptionalDouble bytes(Map<String, JsonElement> metrics) {
        OptionalDouble bytes = OptionalDouble.empty();
        for (Map.Entry<String, JsonElement> metric : metrics.entrySet()) {
            if (metric.getKey().endsWith("gc.alloc.rate.norm")) {
                double score = number(metric.getValue().getAsJsonObject().get("score"));
                return Double.isFinite(score) ? OptionalDouble.of(score) : OptionalDouble.empty();
            }
            bytes = metric.getKey().endsWith("gc.count") ? OptionalDouble.of(0) : bytes;
        }
        return bytes;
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
