package dev.gridgames.bench.data;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A run on disk: a folder of ours, in any format, or a bare JMH file from anywhere. */
public final class Archive {
    public static final String JMH = "jmh.json";
    public static final String RUN = "run.json";
    public static final String GATE = "gate.json";

    private Archive() {}

    public static Run read(Path path) throws IOException {
        Path given = Files.isDirectory(path) ? path.resolve(JMH) : path;
        Path file = given.resolveSibling(RUN);
        if (!(given.endsWith(JMH) || given.endsWith(RUN)) || !Files.exists(file)) {
            return Migrations.ofBareResults(results(given));
        }
        JsonObject json = Disk.readObject(file);
        Path verdicts = file.resolveSibling(GATE);
        if (json.get("format").getAsInt() == 1) {
            json = Disk.JSON
                    .toJsonTree(Disk.read(file, Migrations.Format1.class).migrate(results(file.resolveSibling(JMH))))
                    .getAsJsonObject();
        }
        if (Files.exists(verdicts)) {
            json.add("gate", Disk.JSON.toJsonTree(Disk.read(verdicts, GateResult.class, Migrations::gate)));
        }
        return Disk.convert(file, json, Run.class, Migrations::run);
    }

    /** Returns the files that hold a run, by name. */
    public static Map<String, String> files(Run run) {
        JsonObject json = Disk.JSON.toJsonTree(run).getAsJsonObject();
        json.remove("gate");
        // For other programs: reading makes the estimates again from the forks.
        for (int index = 0; index < run.rows().size(); index++) {
            Row row = run.rows().get(index);
            JsonObject saved = json.getAsJsonArray("rows").get(index).getAsJsonObject();
            if (row.isTimed()) {
                saved.addProperty("nanoseconds", row.time().value());
                saved.addProperty("low", row.time().hasInterval() ? row.time().low() : null);
                saved.addProperty("high", row.time().hasInterval() ? row.time().high() : null);
            }
        }
        Map<String, String> files = new LinkedHashMap<>(Map.of(RUN, Disk.JSON.toJson(json) + "\n"));
        if (run.gate() != null) {
            files.put(GATE, Disk.JSON.toJson(run.gate()) + "\n");
        }
        List<Map<String, Object>> results = run.rows().stream()
                .filter(row -> row.isTimed() && row.jmh() != null)
                .map(JmhJson::write)
                .toList();
        if (!results.isEmpty()) {
            files.put(JMH, Disk.JSON.toJson(results) + "\n");
        }
        return files;
    }

    private static List<Row> results(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BenchException(file + ": no such file");
        }
        return JmhJson.parse(Disk.readText(file), file.toString());
    }
}
