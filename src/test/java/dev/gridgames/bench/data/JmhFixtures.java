package dev.gridgames.bench.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Made-up measurements in JMH's format. */
public final class JmhFixtures {
    private JmhFixtures() {}

    /** A row in ns/op whose three forks lie within 1% of this time. */
    public static Map<String, Object> steady(String name, double nanos) {
        return row(name, "avgt", "ns/op", nanos / 1.01, nanos, nanos * 1.01);
    }

    /** A row of ours, named {@code game/workload/solver}, with a score for each fork. */
    public static Map<String, Object> row(String name, String mode, String unit, double... forks) {
        String[] parts = name.split("/", -1);
        boolean yardstick = List.of("floor", "decomposition").contains(parts[2]);
        Case timed = new Case(
                parts[0], parts[1], yardstick ? Case.Kind.YARDSTICK : Case.Kind.SOLVE, yardstick ? "" : parts[2]);
        Map<String, Object> metric = Map.of(
                "score",
                forks[0],
                "scoreError",
                "NaN",
                "scoreUnit",
                unit,
                "rawData",
                Arrays.stream(forks)
                        .mapToObj(score -> List.of(score, score, score))
                        .toList());
        return new HashMap<>(Map.of(
                "benchmark",
                timed.benchmark(),
                "mode",
                mode,
                "threads",
                1,
                "params",
                timed.params(),
                "primaryMetric",
                metric));
    }

    public static List<Row> rows(List<Map<String, Object>> rows) {
        return JmhJson.parse(Disk.JSON.toJson(rows), "made up");
    }

    public static SavedRun run(List<Map<String, Object>> rows) {
        return new SavedRun(rows(rows), Optional.empty(), Optional.empty());
    }
}
