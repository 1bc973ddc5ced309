package dev.gridgames.bench.data;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Made-up measurements. */
public final class JmhFixtures {
    public static final Path FAULTS = Path.of("benchmarks/harness/src/test/resources/faults");

    public static final Naming PLAIN = new Naming() {};

    private JmhFixtures() {}

    /** A row, named {@code group/workload/contender}, whose three forks lie within 1% of this time. */
    public static Row steady(String name, double nanos) {
        return row(name, nanos / 1.01, nanos, nanos * 1.01);
    }

    /** With no forks, it is a refusal. */
    public static Row row(String name, double... forks) {
        String[] parts = name.split("/", 3);
        Row row = new Row(parts[0] + "/" + parts[1], parts[2]);
        Arrays.stream(forks).forEach(nanos -> row.forks.add(Fork.ofProcess(nanos, null)));
        row.refusal = forks.length == 0 ? "found too much" : "";
        return row;
    }

    public static Run.ContenderInfo build(String label, String follows) {
        return new Run.ContenderInfo("demo", label, Role.RIVAL, follows, "The commit is " + label + ".");
    }

    public static Run run(Row... rows) {
        return run(
                Run.Purpose.VERIFY, "a", 0.0, List.of(new Run.ContenderInfo("demo", "bare", Role.SCALE, "", "")), rows);
    }

    public static Run run(
            Run.Purpose purpose, String cpu, double load, List<Run.ContenderInfo> contenders, Row... rows) {
        Run run = new Run();
        run.purpose = purpose;
        run.machine = new Run.Machine(cpu, 2, 8, "os");
        run.otherLoad = load;
        run.contenders.addAll(contenders);
        run.rows.addAll(List.of(rows));
        return run;
    }
}
