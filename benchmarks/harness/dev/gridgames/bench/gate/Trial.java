package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Heat;
import dev.gridgames.bench.run.Timer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * One row, timed in two builds.
 *
 * @param tolerance the slowdown allowed, in percent
 */
public record Trial(Timer baseline, Timer current, double tolerance, Heat.Forks forks) {
    private static final double QUIET_TOLERANCE = 5;
    private static final double NOISY_TOLERANCE = 10;

    /** Takes a row that has been timed, and so has shown how noisy it is. A tolerance of 0 leaves the row its own. */
    public static Trial of(Timer timed, Bench bench, Build old, double tolerance) {
        double stated = timed.input.map(input -> input.workload.tolerance).orElse(0.0);
        double own = stated > 0 ? stated : timed.isQuiet() ? QUIET_TOLERANCE : NOISY_TOLERANCE;
        Timer again = timed.on(bench.builds.packaged);
        again.handicap = timed.handicap;
        Timer baseline = timed.on(old);
        baseline.row.contender += Profile.IN_BASELINE;
        // A row that needs a wider tolerance is bound by memory or uses both cores, so two of it would slow each other.
        boolean together = timed.isQuiet() && own <= QUIET_TOLERANCE && bench.host.hasTwoCores();
        Heat.Forks forks = together ? Heat.Forks.STEADY_TOGETHER : Heat.Forks.STEADY;
        return new Trial(baseline, again, tolerance > 0 ? tolerance : own, forks);
    }

    /** Returns a heat that goes on until there is a verdict. */
    Heat heat() {
        return new Heat(
                sides(),
                forks,
                Rule.FEWEST_PAIRS,
                time -> !bothRun() || verdict().isPresent());
    }

    /** Returns a heat of ordinary forks, which goes on for as long as they may yet clear the row. */
    Heat secondOpinion() {
        int fewest = Rule.enoughToPass(tolerance);
        return new Heat(
                sides(), Heat.Forks.ORDINARY, fewest, time -> !bothRun() || !Rule.mayYetPass(pairs(), tolerance));
    }

    public List<Timer> sides() {
        return List.of(baseline, current);
    }

    public List<Rule.Pair> pairs() {
        List<Rule.Pair> pairs = new ArrayList<>();
        Iterator<Fork> now = current.row.forks.iterator();
        baseline.row.forks.forEach(
                before -> pairs.add(new Rule.Pair(before.atBest(), now.next().atBest())));
        return pairs;
    }

    /** Returns the verdict, once its heat has run. */
    Entry entry() {
        String name = current.row.name();
        if (!current.row.isLive()) {
            return new Entry(name, Verdict.ERROR, current.row.failure + current.row.refusal);
        }
        if (!baseline.row.isLive()) {
            return baseline.row.failure.isEmpty()
                    ? new Entry(name, Verdict.NEW, "the baseline refuses it")
                    : new Entry(name, Verdict.NOT_COMPARED, "in the baseline, " + baseline.row.failure);
        }
        Entry entry = new Entry(name, verdict().orElseThrow(), "");
        List<Rule.Pair> pairs = pairs();
        Estimate ratio = Rule.ratio(pairs);
        entry.tolerance = tolerance;
        entry.ratio = ratio;
        entry.pairs = pairs.size();
        entry.baselineNanos = Estimate.of(
                        Fork.nanos(pairs.stream().map(Rule.Pair::baseline).toList()))
                .value();
        entry.currentNanos = entry.baselineNanos * ratio.value();
        entry.baselineBytes = Double.isNaN(baseline.row.bytes()) ? null : baseline.row.bytes();
        entry.currentBytes = Double.isNaN(current.row.bytes()) ? null : current.row.bytes();
        return entry;
    }

    /** Returns whether its forks so far rule out a slowdown, and a rise in bytes. */
    boolean passes() {
        return bothRun() && verdict().filter(verdict -> !verdict.fails(true)).isPresent();
    }

    private boolean bothRun() {
        return baseline.row.isLive() && current.row.isLive();
    }

    private Optional<Verdict> verdict() {
        return Rule.judge(pairs(), tolerance);
    }
}
