package dev.gridgames.bench.maintain;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.gate.Rule;
import dev.gridgames.bench.gate.Trial;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Pairs of forks of identical code, by row. Drawing from them shows what the gate's rule does over thousands of runs. */
public record Calibration(int format, Run.Machine machine, List<Recorded> idle, List<Recorded> busy) {
    static final String FILE = "results/calibration.json";

    /**
     * One row.
     *
     * @param solver whether it times a solver
     * @param nanos each pair's two times, and {@code bytes} their allocations where those are measured
     */
    record Recorded(String name, boolean solver, double tolerance, List<List<Double>> nanos, List<List<Double>> bytes) {
        static Recorded of(Trial trial) {
            List<List<Fork>> pairs = trial.pairs().stream()
                    .map(pair -> List.of(pair.baseline(), pair.current()))
                    .toList();
            return new Recorded(
                    trial.current().row().name(),
                    trial.current().contender.role() == Run.Role.RIVAL,
                    trial.tolerance(),
                    pairs.stream()
                            .map(pair -> pair.stream()
                                    .map(fork -> Math.rint(100 * fork.nanos()) / 100)
                                    .toList())
                            .toList(),
                    pairs.stream()
                            .map(pair -> pair.stream()
                                    .map(fork -> Math.rint(Objects.requireNonNullElse(fork.bytes(), 0.0)))
                                    .toList())
                            .toList());
        }

        /** Returns the share of trials with each verdict, when the current code takes {@code slowdown} times as long. */
        Map<Verdict, Double> shares(double slowdown, double tolerated, int trials) {
            SplittableRandom random = new SplittableRandom(name.hashCode());
            Map<Verdict, Double> shares = new TreeMap<>();
            for (int trial = 0; trial < trials; trial++) {
                List<Rule.Pair> pairs = new ArrayList<>();
                Optional<Verdict> verdict = Optional.empty();
                while (verdict.isEmpty()) {
                    int pair = random.nextInt(nanos.size());
                    int side = random.nextInt(2);
                    pairs.add(
                            new Rule.Pair(fork(pair, side), fork(pair, 1 - side).times(slowdown)));
                    verdict = Rule.judge(pairs, tolerated);
                }
                shares.merge(verdict.get(), 1.0 / trials, Double::sum);
            }
            return shares;
        }

        private Fork fork(int pair, int side) {
            return new Fork(List.of(nanos.get(pair).get(side)), bytes.get(pair).get(side), null, null);
        }
    }

    /** Returns the share of runs of identical code in which some row fails. */
    static double falseAlarms(List<Recorded> rows, boolean strict, int trials) {
        return 1
                - rows.parallelStream()
                        .map(row -> 1
                                - row.shares(1, row.tolerance, trials).entrySet().stream()
                                        .filter(share -> share.getKey().fails(strict))
                                        .mapToDouble(Map.Entry::getValue)
                                        .sum())
                        .toList()
                        .stream()
                        .reduce(1.0, (all, row) -> all * row);
    }

    /** Returns how often each row is called slower when it is. A tolerance of 0 leaves each row its own. */
    static DoubleSummaryStatistics caught(List<Recorded> rows, double slowdown, double tolerance, int trials) {
        return rows.parallelStream()
                .map(row -> row.shares(slowdown, tolerance > 0 ? tolerance : row.tolerance, trials)
                        .getOrDefault(Verdict.SLOWER, 0.0))
                .toList()
                .stream()
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
    }
}
