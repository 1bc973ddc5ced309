package dev.gridgames.bench.maintain;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.gate.Rule;
import dev.gridgames.bench.gate.Trial;
import dev.gridgames.suite.Roster;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Pairs of forks of identical code, by row. Drawing from them shows what the gate's rule does over thousands of runs. */
public record Calibration(int format, Run.Machine machine, List<Recorded> idle, List<Recorded> busy) {
    static final String FILE = "results/calibration.json";

    /**
     * One row.
     *
     * @param solver whether it times a solver
     * @param nanos the two times of each pair in turn, and {@code bytes} their allocations where those are measured
     */
    record Recorded(String name, boolean solver, double tolerance, List<Double> nanos, List<Double> bytes) {
        static Recorded of(Trial trial) {
            boolean solver = trial.current().contender.role() == Roster.Role.RIVAL;
            Recorded row = new Recorded(
                    trial.current().row.name(), solver, trial.tolerance(), new ArrayList<>(), new ArrayList<>());
            for (Rule.Pair pair : trial.pairs()) {
                for (Fork fork : List.of(pair.baseline(), pair.current())) {
                    row.nanos.add(Math.rint(100 * fork.nanos()) / 100);
                    row.bytes.add(Math.rint(Objects.requireNonNullElse(fork.bytes(), 0.0)));
                }
            }
            return row;
        }

        /** Returns the share of trials with some verdicts, when the current code takes {@code slowdown} times as long. */
        double share(Predicate<Verdict> counted, double slowdown, double tolerated, int trials) {
            SplittableRandom random = new SplittableRandom(name.hashCode());
            double count = 0;
            for (int trial = 0; trial < trials; trial++) {
                List<Rule.Pair> pairs = new ArrayList<>();
                Optional<Verdict> verdict = Optional.empty();
                while (verdict.isEmpty()) {
                    int one = random.nextInt(nanos.size());
                    pairs.add(new Rule.Pair(fork(one), fork(one ^ 1).times(slowdown)));
                    verdict = Rule.judge(pairs, tolerated);
                }
                count += counted.test(verdict.get()) ? 1 : 0;
            }
            return count / trials;
        }

        private Fork fork(int index) {
            return new Fork(List.of(nanos.get(index)), bytes.get(index), null, null);
        }
    }

    /** Returns the share of runs of identical code in which some row fails. */
    static double falseAlarms(List<Recorded> rows, boolean strict, int trials) {
        return 1
                - rows.parallelStream()
                        .mapToDouble(row -> 1 - row.share(verdict -> verdict.fails(strict), 1, row.tolerance, trials))
                        .reduce(1, (one, other) -> one * other);
    }

    /** Returns how often each row is called slower when it is. A tolerance of 0 leaves each row its own. */
    static DoubleSummaryStatistics caught(Stream<Recorded> rows, double slowdown, double tolerance, int trials) {
        return rows.parallel()
                .mapToDouble(row ->
                        row.share(Verdict.SLOWER::equals, slowdown, tolerance > 0 ? tolerance : row.tolerance, trials))
                .summaryStatistics();
    }
}
