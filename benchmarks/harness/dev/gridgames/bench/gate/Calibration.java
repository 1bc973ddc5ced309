package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.RunInfo.Machine;
import dev.gridgames.bench.run.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Measures the gate itself: on identical code, and on slowdowns planted in a copy of the sources. */
public final class Calibration {
    static final String FILE = "results/calibration.json";

    private static final int RUNS = 5;
    private static final int SIMULATED_RUNS = 10_000;
    private static final String SCAN = "parity/sparse-corner-8192x8192/prefix-xor";
    private static final String READER = "parity/last-column-cut-512x512-read/reader";

    private final Path project;
    private final Path work;
    private final List<Case> cases = GatedCases.all();
    private final List<Experiment> experiments = new ArrayList<>();

    /** What is kept in {@link #FILE}. */
    record Result(int format, Machine machine, List<Experiment> experiments, Recording idle, Recording busy) {}

    /** Runs of the gate: how many failed, the verdicts of all their rows, and the longest run. */
    record Experiment(String name, int runs, int failedRuns, Map<String, Integer> verdicts, long longestSeconds) {}

    public Calibration(Path project) {
        this.project = project;
        this.work = project.resolve("target/calibration").toAbsolutePath();
    }

    public void run() throws IOException {
        Disk.deleteTree(work);
        Files.createDirectories(work);
        Path library = Files.copy(project.resolve(Build.LIBRARY_JAR), work.resolve("library.jar"));
        Build same = new Build(
                library,
                Build.suitesAlone(project.resolve("target/benchmarks.jar"), library, work.resolve("suites.jar")));
        Build slowScan = slowed(Plant.PREFIX_XOR, 1.25, same);
        Build slowReader = slowed(Plant.PARITY_READER, 1.25, same);
        Build halfSpeed = slowed(Plant.PREFIX_XOR, 2, same);

        Recording idle = experiment("identical, idle", same, same, "");
        experiment("prefix-xor 25% slower, idle", same, slowScan, SCAN);
        experiment("parity reader 25% slower, idle", same, slowReader, READER);
        experiment("prefix-xor 25% faster, idle", slowScan, same, SCAN);
        BusyNeighbour neighbour = new BusyNeighbour();
        neighbour.start();
        Recording busy = experiment("identical, busy", same, same, "");
        experiment("prefix-xor 2x slower, busy", same, halfSpeed, SCAN);
        neighbour.stop();

        Disk.writeJson(project.resolve(FILE), new Result(Disk.FORMAT, new Host().machine(), experiments, idle, busy));
        experiments.forEach(System.out::println);
        printResampled("idle", idle);
        printResampled("busy", busy);
    }

    private Build slowed(Plant plant, double factor, Build original) throws IOException {
        return new Build(
                Builder.maven(plant.copySlowed(project, factor, work.resolve(plant + "-" + factor))),
                original.suites());
    }

    private Recording experiment(String name, Build baseline, Build current, String only) throws IOException {
        List<Case> gated =
                cases.stream().filter(each -> each.name().contains(only)).toList();
        PairedForks forks = new PairedForks(baseline, current, gated, work);
        Map<String, List<Pair>> recorded = new LinkedHashMap<>();
        Pair.Source recording = benchmark -> {
            Pair pair = forks.measure(benchmark);
            recorded.computeIfAbsent(benchmark, unused -> new ArrayList<>()).add(pair);
            return pair;
        };
        Map<String, Integer> verdicts = new TreeMap<>();
        int failed = 0;
        long longest = 0;
        for (int run = 1; run <= RUNS; run++) {
            long start = System.nanoTime();
            List<Entry> entries =
                    Trial.judge(gated.stream().map(Case::name).toList(), recording, GateOptions.DEFAULT_TOLERANCE);
            longest = Math.max(longest, (System.nanoTime() - start) / 1_000_000_000);
            failed += entries.stream().anyMatch(entry -> entry.verdict().fails()) ? 1 : 0;
            entries.forEach(entry -> verdicts.merge(entry.verdict().name().toLowerCase(Locale.ROOT), 1, Integer::sum));
            System.out.println(name + ", after run " + run + " of " + RUNS + ": " + verdicts);
        }
        experiments.add(new Experiment(name, RUNS, failed, verdicts, longest));
        return new Recording(recorded);
    }

    private static void printResampled(String machine, Recording recording) {
        System.out.printf(
                Locale.ROOT,
                "Resampled, %s, %d runs each: %d false alarms; caught at 5%%: %.3f, at 15%%: %.3f, at 25%%: %.3f%n",
                machine,
                SIMULATED_RUNS,
                recording.falseAlarms(SIMULATED_RUNS),
                recording.caught(1.05, SIMULATED_RUNS),
                recording.caught(1.15, SIMULATED_RUNS),
                recording.caught(1.25, SIMULATED_RUNS));
    }
}
