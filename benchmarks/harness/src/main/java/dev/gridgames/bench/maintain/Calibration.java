package dev.gridgames.bench.maintain;

import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.gate.Rule;
import dev.gridgames.bench.gate.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Pairs of forks of identical code, by row. Drawing from them shows what the gate's rule does over thousands of runs. */
public record Calibration(int format, Run.Machine machine, List<Recorded> idle, List<Recorded> busy) {
    public static final String FILE = "results/calibration.json";

    /**
     * One row.
     *
     * @param rival whether it is ranked against others
     * @param nanos the two times of each pair in turn, and {@code bytes} their allocations where those are measured
     */
    public record Recorded(String name, boolean rival, double tolerance, List<Double> nanos, List<Double> bytes) {
        static Recorded of(Trial trial) {
            boolean rival = trial.current.entrant.contender().role() == Role.RIVAL;
            Recorded row = new Recorded(
                    trial.current.row.name(), rival, trial.tolerance, new ArrayList<>(), new ArrayList<>());
            for (Rule.Pair pair : trial.pairs()) {
                DoubleStream.of(pair.oldNanos(), pair.newNanos())
                        .forEach(nanos -> row.nanos.add(Math.rint(100 * nanos) / 100));
                DoubleStream.of(pair.oldBytes(), pair.newBytes())
                        .forEach(bytes -> row.bytes.add(Double.isNaN(bytes) ? 0 : Math.rint(bytes)));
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
                    pairs.add(new Rule.Pair(
                            nanos.get(one), slowdown * nanos.get(one ^ 1), bytes.get(one), bytes.get(one ^ 1)));
                    verdict = Rule.judge(pairs, tolerated);
                }
                count += counted.test(verdict.get()) ? 1 : 0;
            }
            return count / trials;
        }
    }

    /** Returns the share of runs of identical code in which some row fails. */
    public static double falseAlarms(List<Recorded> rows, int trials) {
        return 1
                - rows.parallelStream()
                        .mapToDouble(row -> 1 - row.share(verdict -> verdict.fails(false), 1, row.tolerance, trials))
                        .reduce(1, (one, other) -> one * other);
    }

    /** Returns how often each row that is ranked against others is called slower when it is, by name. */
    public static Map<String, Double> caught(List<Recorded> rows, double slowdown, int trials) {
        return rows.parallelStream()
                .filter(Recorded::rival)
                .collect(Collectors.toMap(
                        Recorded::name, row -> row.share(Verdict::isLoss, slowdown, row.tolerance, trials)));
    }
}
