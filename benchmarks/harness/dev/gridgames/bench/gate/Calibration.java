package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Builds;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.bench.plan.Plan;
import dev.gridgames.bench.plan.Workload;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Host;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the gate itself: on identical code, idle and busy, and on planted slowdowns. */
public final class Calibration {
    public static final String FILE = "results/calibration.json";

    private static final int SIMULATED_RUNS_A_ROW = 160;
    private static final List<Double> SLOWDOWNS = List.of(1.0, 1.05, 1.10, 1.15, 1.25);
    /** How many rows, spread over the list, get each slowdown for real. */
    private static final int ROWS_SLOWED = 3;

    private final Bench bench;
    private final Builds builds;
    private final Map<Input<?>, List<Contender>> rows = new LinkedHashMap<>();
    private final List<Experiment> experiments = new ArrayList<>();

    /** What is kept in {@link #FILE}: the real runs, the curves, and the forks that those were drawn from. */
    public record Result(
            int format,
            Run.Machine machine,
            List<Experiment> experiments,
            List<Resampling.Outcome> idleCurve,
            List<Resampling.Outcome> busyCurve,
            Map<String, List<Fork>> idle,
            Map<String, List<Fork>> busy) {}

    /** One real run of the gate, and the verdict on each of its rows. */
    public record Experiment(String name, Map<String, Verdict> verdicts, int pairs, long seconds) {}

    public Calibration(Bench bench, Builds builds, Plan plan) throws IOException {
        this.bench = bench;
        this.builds = builds;
        for (Map.Entry<Workload, List<Contender>> planned : plan.rows().entrySet()) {
            Input<?> input = Input.prepare(planned.getKey(), bench.home);
            Iterator<String> refusals =
                    Contender.refusals(planned.getValue(), input).iterator();
            rows.put(
                    input,
                    planned.getValue().stream()
                            .filter(contender -> refusals.next().isEmpty())
                            .toList());
        }
    }

    public void run() throws IOException {
        Map<String, List<Fork>> idle = experiment("Identical code, idle", 1, name -> true);
        // One run gives most rows six forks, which are too few to show a row's rarer speeds.
        experiment("Identical code, idle, again", 1, name -> true)
                .forEach((name, forks) -> idle.merge(
                        name,
                        forks,
                        (first, second) ->
                                Stream.concat(first.stream(), second.stream()).toList()));
        List<String> names = List.copyOf(idle.keySet());
        for (int step = 1; step < SLOWDOWNS.size(); step++) {
            int offset = step;
            Set<String> some = IntStream.range(0, ROWS_SLOWED)
                    .mapToObj(index -> names.get((index * names.size() / ROWS_SLOWED + 3 * offset) % names.size()))
                    .collect(Collectors.toSet());
            experiment(Numbers.percent(SLOWDOWNS.get(step) - 1) + " slower, idle", SLOWDOWNS.get(step), some::contains);
        }
        Set<String> planted = new HashSet<>();
        for (Plant plant : Plant.named(bench.home.project(), "all")) {
            planted.add(firstRowSlowedBy(plant));
        }
        experiment("One row for each plant, 50% slower, idle", Plant.FACTOR, planted::contains);
        BusyNeighbour neighbour = new BusyNeighbour();
        neighbour.start();
        Map<String, List<Fork>> busy = experiment("Identical code, busy", 1, name -> true);
        neighbour.stop();
        Disk.writeJson(
                bench.home.project().resolve(FILE),
                new Result(Disk.FORMAT, new Host().machine(), experiments, curve(idle), curve(busy), idle, busy));
    }

    private String firstRowSlowedBy(Plant plant) throws IOException {
        for (Map.Entry<Input<?>, List<Contender>> row : rows.entrySet()) {
            for (Contender contender : row.getValue()) {
                if (plant.slows(row.getKey(), contender.label())) {
                    return name(row.getKey(), contender);
                }
            }
        }
        throw new BenchException(
                "No row of the default list runs the path of the plant '" + plant.name() + "'.", BenchException.FAILED);
    }

    /** Runs the gate on some rows, slowed by a factor, and returns their forks. */
    private Map<String, List<Fork>> experiment(String title, double factor, Predicate<String> wanted)
            throws IOException {
        System.out.println(title);
        long start = System.nanoTime();
        Reference itself = new Reference("itself", Optional.empty(), true, "");
        Gate gate = new Gate(bench, builds, itself, new GateOptions("", GateOptions.DEFAULT_TOLERANCE, true, false, 1));
        for (Map.Entry<Input<?>, List<Contender>> row : rows.entrySet()) {
            gate.add(
                    row.getKey(),
                    row.getValue().stream()
                            .filter(each -> wanted.test(name(row.getKey(), each)))
                            .map(each -> each.slowed(factor))
                            .toList());
        }
        List<Entry> entries = gate.run(name -> "").benchmarks();
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        entries.forEach(entry -> verdicts.put(entry.name(), entry.verdict()));
        experiments.add(new Experiment(
                title,
                verdicts,
                entries.stream().mapToInt(Entry::pairs).sum(),
                Duration.ofNanos(System.nanoTime() - start).toSeconds()));
        Map<String, List<Fork>> forks = gate.forks();
        forks.replaceAll((name, whole) -> whole.stream()
                .map(fork -> new Fork(List.of(fork.fastest()), fork.bytes(), null))
                .toList());
        return forks;
    }

    private static List<Resampling.Outcome> curve(Map<String, List<Fork>> forks) {
        return SLOWDOWNS.parallelStream()
                .map(factor -> new Resampling(forks).simulate(factor, SIMULATED_RUNS_A_ROW))
                .toList();
    }

    private static String name(Input<?> input, Contender contender) {
        return Row.name(input.workload.name(), contender.label());
    }
}
