package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.plan.Build;
import dev.gridgames.bench.plan.Builds;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Git;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Lane;
import dev.gridgames.suite.Suite;
import dev.gridgames.suite.Suites;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Times every row, beside the baseline's code wherever the two may differ. Stored timings carry between neither
 * machines nor minutes, so the baseline is one more contender.
 */
public final class Gate {
    private static final int MOST_PROFILED = 2;

    private final Bench bench;
    private final GateOptions options;
    private final Reference reference;
    private final Build current;
    private final Optional<Build> baseline;
    private final Set<String> changed;
    private final Trial.Budget budget = new Trial.Budget();
    private final List<GatedRow> rows = new ArrayList<>();
    private final List<Entry> vanished = new ArrayList<>();

    /** Builds the baseline at once, so that it cannot fail after the timing. */
    public Gate(Bench bench, Builds builds, Reference reference, GateOptions options) throws IOException {
        this.bench = bench;
        this.options = options;
        this.reference = reference;
        this.current = builds.packaged();
        this.baseline = reference.build(builds);
        this.changed = baseline.isPresent() ? current.differences(baseline.get()) : Set.of();
        for (Suite<?, ?> suite : Suites.all()) {
            String game = suite.game.id();
            List<String> gone = new ArrayList<>(baseline.orElse(current).ask("solvers", game));
            gone.removeAll(current.ask("solvers", game));
            gone.forEach(solver -> vanished.add(Entry.untimed(
                    game + "/" + solver,
                    Verdict.ERROR,
                    "the solver has vanished. If that is intended: " + Baseline.ACCEPT)));
        }
    }

    /** Adds the current build's contenders on one input, to the gate and to the report. */
    public void add(Input<?> input, List<Contender> contenders) throws IOException {
        List<Lane> lanes = bench.lanes(input, contenders);
        Map<String, Lane> oldLanes = baselineLanes(input, contenders);
        for (int index = 0; index < lanes.size(); index++) {
            Contender contender = contenders.get(index);
            Lane lane = lanes.get(index);
            bench.report(lane, contender);
            boolean regardless = options.always() || contender.slowdown() != 1;
            rows.add(new GatedRow(
                    lane,
                    Optional.ofNullable(oldLanes.get(contender.solver())),
                    new Trial(lane.row().name(), options.tolerance(), budget),
                    options.forks(),
                    regardless ? Optional.empty() : Optional.of(changed)));
        }
    }

    /** Times the rows. {@code rerun} gives the command for one row alone. */
    public GateResult run(UnaryOperator<String> rerun) throws IOException {
        bench.rounds.run(rows);
        if (baseline.isEmpty()) {
            return result(!options.strict(), "Timing was not compared: " + reference.problem(), List.of());
        }
        List<Entry> entries = Stream.concat(
                        rows.stream()
                                .flatMap(row -> row.entry().stream())
                                .map(entry -> entry.withRerun(rerun.apply(entry.name()))),
                        vanished.stream())
                .sorted(Comparator.comparing(Entry::verdict))
                .toList();
        if (changed.isEmpty() && entries.stream().allMatch(entry -> entry.verdict() == Verdict.SAME_CODE)) {
            return result(
                    true,
                    "The gate passed: the build is identical to the baseline " + reference.name()
                            + ", so the baseline was not timed.",
                    List.of());
        }
        boolean passed = entries.stream().noneMatch(entry -> entry.verdict().fails(options.strict()));
        return result(
                passed,
                (passed ? "The gate passed" : "The gate FAILED") + " against the baseline " + reference.name()
                        + ", tolerating " + options.percent() + "%. Rows by verdict: "
                        + GateResult.count(entries.stream().map(Entry::verdict)) + ".",
                entries);
    }

    /** Profiles both builds on the rows that slowed most, which shows the method to blame. */
    public void profileWorst(GateResult result) throws IOException {
        List<String> worst = result.benchmarks().stream()
                .filter(entry -> entry.verdict().fails(false) && entry.ratio() != null)
                .sorted(Comparator.comparingDouble(entry -> -entry.ratio().value()))
                .limit(MOST_PROFILED)
                .map(Entry::name)
                .toList();
        for (GatedRow row : rows) {
            if (worst.contains(row.current.row().name())) {
                bench.profile(row.baseline.orElseThrow());
                bench.profile(row.current);
            }
        }
    }

    /** Returns every fork of both builds, by row. */
    Map<String, List<Fork>> forks() {
        Map<String, List<Fork>> forks = new LinkedHashMap<>();
        rows.stream()
                .filter(row -> row.current.isLive())
                .forEach(row -> forks.put(
                        row.current.row().name(),
                        Stream.concat(Stream.of(row.current), row.baseline.stream())
                                .flatMap(lane -> lane.row().forks().stream())
                                .toList()));
        return forks;
    }

    private Map<String, Lane> baselineLanes(Input<?> input, List<Contender> contenders) throws IOException {
        Map<String, Lane> lanes = new HashMap<>();
        if (baseline.isPresent()) {
            List<String> solvers = baseline.get().ask("solvers", input.workload.game());
            List<Contender> old = contenders.stream()
                    .filter(contender -> !contender.solves(input.workload) || solvers.contains(contender.solver()))
                    .map(contender -> contender.inBaseline(baseline.get()))
                    .toList();
            bench.lanes(input, old)
                    .forEach(lane -> lanes.put(old.get(lanes.size()).solver(), lane));
        }
        return lanes;
    }

    private GateResult result(boolean passed, String summary, List<Entry> entries) throws IOException {
        List<String> changes = passed ? List.of() : reference.changes(new Git(bench.home.project()));
        return new GateResult(Disk.FORMAT, passed, summary, options.tolerance(), entries, changes);
    }
}
