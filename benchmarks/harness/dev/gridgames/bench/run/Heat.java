package dev.gridgames.bench.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Rows that are forked next to each other, round after round, until the one stopping rule ends them. */
public final class Heat {
    private static final int FEWEST_ROUNDS = 3;
    private static final Duration TIME_A_ROW = Duration.ofSeconds(3);
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    private final List<Timer> timers;
    private final Forks forks;
    private final int fewestRounds;
    private final Predicate<Duration> enough;
    private Duration spent = Duration.ZERO;
    private int rounds;

    /** How the forks of a round are run. */
    public enum Forks {
        /** As users run their code. */
        ORDINARY,
        /** The JIT compiler works in the foreground, and so at the same points in each fork of a round. */
        STEADY,
        /** Steady and at the same time, which halves the wait. */
        STEADY_TOGETHER
    }

    /** After its fewest rounds, a heat asks whether it has enough, given the time that it would have taken with one more. */
    public Heat(List<Timer> timers, Forks forks, int fewestRounds, Predicate<Duration> enough) {
        this.timers = timers;
        this.forks = forks;
        this.fewestRounds = fewestRounds;
        this.enough = enough;
    }

    /**
     * Returns a heat that ends without a look at its samples, so that their intervals mean what they say. It runs for a
     * time, or else for a number of rounds, or else for a few seconds for each row that has not failed.
     */
    public static Heat ranking(List<Timer> timers, Optional<Integer> rounds, Optional<Duration> limit) {
        return new Heat(timers, Forks.ORDINARY, rounds.orElse(FEWEST_ROUNDS), time -> {
            Duration usual = TIME_A_ROW.multipliedBy(
                    rounds.isPresent() ? 0 : live(timers).size());
            return time.compareTo(limit.orElse(usual)) > 0;
        });
    }

    boolean isDone() {
        return live(timers).isEmpty() || (rounds >= fewestRounds && enough.test(spent.plus(spent.dividedBy(rounds))));
    }

    /** Returns the rounds that it is sure to need. */
    int roundsLeft() {
        return Math.max(1, fewestRounds - rounds);
    }

    void takeTurn() {
        long start = System.nanoTime();
        List<Timer> order = new ArrayList<>(live(timers));
        Collections.shuffle(order);
        // Steady forks follow one plan of compilation, which may suit either build by luck. So each round has another.
        double threshold = 0.4 * Math.pow(3, (0.5 + rounds * GOLDEN_RATIO) % 1);
        List<String> flags = forks == Forks.ORDINARY
                ? List.of()
                : List.of("-Xbatch", "-XX:CompileThresholdScaling=" + Math.rint(100 * threshold) / 100);
        (forks == Forks.STEADY_TOGETHER ? order.parallelStream() : order.stream()).forEach(timer -> timer.fork(flags));
        spent = spent.plusNanos(System.nanoTime() - start);
        rounds++;
    }

    private static List<Timer> live(List<Timer> timers) {
        return timers.stream().filter(timer -> timer.row.isLive()).toList();
    }
}
