package dev.gridgames.bench.data;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Made-up measurements, in JMH's format and in ours. */
public final class JmhFixtures {
    public static final Path FAULTS = Path.of("src/test/resources/faults");

    private JmhFixtures() {}

    /** A row, named {@code game/workload/contender}, whose three forks lie within 1% of this time. */
    public static Row steady(String name, double nanos) {
        return row(name, nanos / 1.01, nanos, nanos * 1.01);
    }

    public static Row row(String name, double... forks) {
        int slash = name.lastIndexOf('/');
        return new Row(
                name.substring(0, slash),
                name.substring(slash + 1),
                "",
                "",
                Arrays.stream(forks).mapToObj(JmhFixtures::fork).toList(),
                "",
                "");
    }

    public static Fork fork(double nanos) {
        return new Fork(List.of(nanos), null, null);
    }

    public static SavedRun run(Row... rows) {
        return run(Run.Purpose.VERIFY, "a", 0.0, List.of(), rows);
    }

    public static SavedRun run(
            Run.Purpose purpose, String cpu, double load, List<Run.ContenderInfo> contenders, Row... rows) {
        Run.Machine machine = new Run.Machine(cpu, 2, 8, "os");
        Run run = new Run(
                Disk.FORMAT,
                purpose,
                "date",
                "revision",
                "command",
                machine,
                load,
                List.of(),
                contenders,
                List.of(rows),
                List.of(),
                null,
                List.of());
        return new SavedRun(run, Optional.empty(), List.of());
    }
}
