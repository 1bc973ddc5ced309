package dev.gridgames.bench.maintain;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One line of {@code benchmarks/plants.toml}, which explains the fields. */
public record Plant(
        String name,
        Optional<String> row,
        Optional<Workload.Times> times,
        Optional<List<Integer>> columns,
        Optional<String> text,
        Optional<Long> bytes,
        Optional<String> command) {
    /** How much slower a plant makes an operation. */
    public static final double FACTOR = 1.5;

    private static final int TEXT_SEARCHED = 4096;

    /** The whole file. */
    public record Plants(List<Plant> plants) {}

    /** Returns the plant of this name; all of them for {@code all}; or none for an empty string. */
    public static List<Plant> named(Path project, String name) throws IOException {
        if (name.isEmpty()) {
            return List.of();
        }
        List<Plant> all = Catalogue.parse(project.resolve("benchmarks/plants.toml"), Plants.class).plants;
        List<Plant> named = all.stream()
                .filter(plant -> name.equals("all") || plant.name.equals(name))
                .toList();
        if (named.isEmpty()) {
            throw new BenchException("bench.plant is '" + name + "', expected all or one of "
                    + all.stream().map(Plant::name).toList());
        }
        return named;
    }

    boolean slows(Timer timer) throws IOException {
        if (timer.input.isEmpty()) {
            return false;
        }
        Prepared input = timer.input.get();
        Workload workload = input.workload();
        String rows;
        try (InputStream cases = Files.newInputStream(input.cases())) {
            rows = new String(cases.readNBytes(TEXT_SEARCHED), StandardCharsets.UTF_8)
                    .replaceAll("(?m)^\\d+[ ,]\\d+$", "");
        }
        return isFound(row, timer.row().name())
                && times.orElse(workload.times()) == workload.times()
                && columns.map(range -> range.get(0) <= input.columns() && input.columns() <= range.get(1))
                        .orElse(true)
                && isFound(text, rows)
                && bytes.orElse(0L) <= Files.size(input.cases())
                && isFound(command, workload.command());
    }

    private static boolean isFound(Optional<String> pattern, String text) {
        return pattern.map(regex -> Pattern.compile(regex).matcher(text).find()).orElse(true);
    }
}
