package dev.gridgames.bench.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A run on disk: a folder of ours, or a bare JMH file from anywhere.
 *
 * @param foreign the results of benchmarks that are not this project's
 */
public record SavedRun(Run run, Optional<GateResult> gate, List<JmhRow> foreign) {
    public static final String JMH = "jmh.json";
    public static final String RUN = "run.json";
    public static final String GATE = "gate.json";

    public static SavedRun read(Path path) throws IOException {
        Path jmh = Files.isDirectory(path) ? path.resolve(JMH) : path;
        Path info = jmh.resolveSibling(RUN);
        Path verdicts = jmh.resolveSibling(GATE);
        boolean isFolder = (jmh.endsWith(JMH) || jmh.endsWith(RUN)) && Files.exists(info);
        Optional<GateResult> gate = isFolder && Files.exists(verdicts)
                ? Optional.of(Disk.read(verdicts, GateResult.class))
                : Optional.empty();
        if (isFolder && Disk.readObject(info).get("format").getAsInt() > 1) {
            return new SavedRun(Disk.read(info, Run.class), gate, List.of());
        }
        Optional<Format1> older = isFolder ? Optional.of(Disk.read(info, Format1.class)) : Optional.empty();
        Path results = isFolder ? jmh.resolveSibling(JMH) : jmh;
        if (!Files.isRegularFile(results)) {
            throw new BenchException(results + ": no such file");
        }
        SavedRun bare = of(JmhJson.parse(Disk.readText(results), results.toString()));
        return new SavedRun(
                older.map(format1 -> format1.migrate(bare.run.rows())).orElse(bare.run), gate, bare.foreign);
    }

    /** Returns the command that wrote the run in a folder, if there is one. */
    public static Optional<Run.Purpose> purposeOf(Path folder) throws IOException {
        try {
            return Files.exists(folder.resolve(RUN))
                    ? Optional.of(read(folder).run.purpose())
                    : Optional.empty();
        } catch (BenchException notOurs) {
            return Optional.empty();
        }
    }

    /** Returns results that come with no word of their machine or workloads. */
    public static SavedRun of(List<JmhRow> results) {
        List<Row> ours = distinct(
                results.stream().flatMap(result -> result.asOurs().stream()).toList());
        Run run = new Run(
                Disk.FORMAT,
                Run.Purpose.VERIFY,
                "",
                "",
                "",
                null,
                null,
                List.of(),
                List.of(),
                ours,
                List.of(),
                null,
                List.of());
        return new SavedRun(
                run,
                Optional.empty(),
                results.stream().filter(result -> result.asOurs().isEmpty()).toList());
    }

    /** Returns our rows and the foreign ones, each under a name of its own. */
    public List<Row> allRows() {
        return Stream.concat(
                        run.rows().stream(),
                        distinct(foreign.stream().map(JmhRow::asForeign).toList()).stream())
                .toList();
    }

    /** A merged file may hold one benchmark twice. Such rows are told apart by JDK and flags, or else by number. */
    private static List<Row> distinct(List<Row> rows) {
        Map<String, Long> uses = rows.stream().collect(Collectors.groupingBy(Row::name, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        List<Row> renamed = new ArrayList<>();
        for (Row row : rows) {
            String setting = uses.get(row.name()) == 1 ? "" : " " + (row.jdk() + " " + row.flags()).strip();
            int number = seen.merge(row.name() + setting, 1, Integer::sum);
            String contender = (row.contender() + setting + (number == 1 ? "" : " #" + number)).strip();
            renamed.add(new Row(row.workload(), contender, row.jdk(), row.flags(), row.forks(), "", ""));
        }
        return renamed;
    }
}
