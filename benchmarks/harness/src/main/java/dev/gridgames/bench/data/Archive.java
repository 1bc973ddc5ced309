package dev.gridgames.bench.data;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A run on disk: a folder of ours, in any format, or a bare JMH file from anywhere. */
public final class Archive {
    public static final String JMH = "jmh.json";
    public static final String RUN = "run.json";
    public static final String GATE = "gate.json";

    public static final String FLAME_GRAPH = "flame-\\d+\\.html";

    private Archive() {}

    public static Run read(Path path, Naming naming) throws IOException {
        Path given = Files.isDirectory(path) ? path.resolve(JMH) : path;
        Path file = given.resolveSibling(RUN);
        if (!(given.endsWith(JMH) || given.endsWith(RUN)) || !Files.exists(file)) {
            return Migrations.ofBareResults(results(given, naming), Map.of(), naming);
        }
        Run run = Disk.readObject(file).get("format").getAsInt() == 1
                ? Disk.read(file, Migrations.Format1.class).migrate(results(file.resolveSibling(JMH), naming), naming)
                : Disk.read(file, Run.class, json -> Migrations.run(json, naming));
        if (Files.exists(file.resolveSibling(GATE))) {
            run.gate = gate(file.resolveSibling(GATE));
        }
        for (Profile profile : run.profiles) {
            String page = profile.flameGraph();
            if (page.matches(FLAME_GRAPH) && Files.exists(file.resolveSibling(page))) {
                run.flameGraphs.put(page, Disk.readText(file.resolveSibling(page)));
            }
        }
        return run;
    }

    public static GateResult gate(Path file) throws IOException {
        return Disk.read(file, GateResult.class, Migrations::gate);
    }

    /** Returns the files that hold a run, by name. */
    public static Map<String, String> files(Run run) {
        JsonObject json = Disk.JSON.toJsonTree(run).getAsJsonObject();
        JsonElement gate = json.remove("gate");
        List<Object> results = new ArrayList<>();
        Iterator<JsonElement> saved = json.getAsJsonArray("rows").iterator();
        for (Row row : run.rows) {
            JsonObject fields = saved.next().getAsJsonObject();
            if (row.isTimed()) {
                // For other programs: reading makes the estimates again from the forks.
                Estimate time = row.time();
                fields.addProperty("nanoseconds", time.value());
                fields.addProperty("low", time.hasInterval() ? time.low() : null);
                fields.addProperty("high", time.hasInterval() ? time.high() : null);
                Optional.ofNullable(row.result).ifPresent(results::add);
            }
        }
        Map<String, String> files = new LinkedHashMap<>(Map.of(RUN, Disk.json(json)));
        if (gate != null) {
            files.put(GATE, Disk.json(gate));
        }
        if (!results.isEmpty()) {
            files.put(JMH, Disk.json(results));
        }
        files.putAll(run.flameGraphs);
        return files;
    }

    private static List<Row> results(Path file, Naming naming) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BenchException(file + ": no such file");
        }
        return JmhJson.parse(Disk.readText(file), file.toString(), naming);
    }
}
