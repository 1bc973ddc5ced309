package dev.gridgames.bench.data;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A run on disk: a folder of ours, or a bare JMH file from anywhere. */
public record SavedRun(List<Row> rows, Optional<RunInfo> info, Optional<GateResult> gate) {
    public static final String JMH = "jmh.json";
    public static final String INFO = "run.json";
    public static final String GATE = "gate.json";

    public static SavedRun read(Path path) throws IOException {
        Path file = Files.isDirectory(path) ? path.resolve(JMH) : path;
        if (!Files.isRegularFile(file)) {
            throw new BenchException(file + ": no such file");
        }
        List<Row> rows = JmhJson.parse(new String(Files.readAllBytes(file), StandardCharsets.UTF_8), file.toString());
        return new SavedRun(rows, beside(file, INFO, RunInfo.class), beside(file, GATE, GateResult.class));
    }

    private static <T> Optional<T> beside(Path file, String name, Class<T> type) throws IOException {
        Path sibling = file.resolveSibling(name);
        return file.endsWith(JMH) && Files.exists(sibling) ? Optional.of(Disk.read(sibling, type)) : Optional.empty();
    }
}
