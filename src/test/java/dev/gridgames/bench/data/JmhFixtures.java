package dev.gridgames.bench.data;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Made-up measurements. */
public final class JmhFixtures {
    public static final Path FAULTS = Path.of("src/test/resources/faults");

    private JmhFixtures() {}

    /** A row, named {@code game/workload/contender}, whose three forks lie within 1% of this time. */
    public static Row steady(String name, double nanos) {
        return row(name, nanos / 1.01, nanos, nanos * 1.01);
    }

    public static Row row(String name, double... forks) {
        String[] parts = name.split("/", 3);
        return new Row(
                parts[0] + "/" + parts[1],
                parts[2],
                "",
                "",
                Arrays.stream(forks).mapToObj(Fork::of).toList(),
                "",
                "",
                null);
    }

    public static Run.ContenderInfo build(String label, String follows) {
        return new Run.ContenderInfo("dots", label, Run.Role.RIVAL, "", "", follows, "The commit is " + label + ".");
    }

    public static Run run(Row... rows) {
        return run(
                Run.Purpose.VERIFY,
                "a",
                0.0,
                List.of(new Run.ContenderInfo("dots", "decomposition", Run.Role.SCALE, "", "", "", "")),
                rows);
    }

    public static Run run(
            Run.Purpose purpose, String cpu, double load, List<Run.ContenderInfo> contenders, Row... rows) {
        return new Run(
                Disk.FORMAT,
                purpose,
                "date",
                "revision",
                "command",
                new Run.Machine(cpu, 2, 8, "os"),
                load,
                List.of(),
                contenders,
                List.of(rows),
                List.of(),
                null,
                List.of(),
                null);
    }
}
