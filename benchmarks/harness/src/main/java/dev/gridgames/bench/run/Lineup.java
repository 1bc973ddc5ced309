package dev.gridgames.bench.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Rows that are forked next to each other, round after round. It never looks at its samples to decide when to stop. */
public final class Lineup {
    public static final int FEWEST_ROUNDS = 3;
    private static final Duration TIME_A_ROW = Duration.ofSeconds(3);

    private final List<Timer> timers;
    private final int fewestRounds;

    /** How long it may go on after those rounds, given the rows that have not failed. */
    private final IntFunction<Duration> allowance;

    private Duration spent = Duration.ZERO;
    private int rounds;

    private Lineup(List<Timer> timers, int fewestRounds, IntFunction<Duration> allowance) {
        this.timers = timers;
        this.fewestRounds = fewestRounds;
        this.allowance = allowance;
    }

    public static Lineup of(List<Timer> timers, int rounds) {
        return new Lineup(timers, rounds, live -> Duration.ZERO);
    }

    /** Returns one that runs for a time, or else for a number of rounds, or else for a few seconds a row. */
    public static Lineup ranking(List<Timer> timers, Optional<Integer> rounds, Optional<Duration> limit) {
        return new Lineup(
                timers,
                rounds.orElse(FEWEST_ROUNDS),
                live -> limit.orElse(TIME_A_ROW.multipliedBy(rounds.isPresent() ? 0 : live)));
    }

    /** Gives each row that has not failed one more fork, in a new order. */
    public void takeTurn() {
        long start = System.nanoTime();
        List<Timer> order = new ArrayList<>(live());
        Collections.shuffle(order);
        order.forEach(Timer::fork);
        spent = spent.plusNanos(System.nanoTime() - start);
        rounds++;
    }

    /** Returns the mean time of its rounds so far. */
    public Duration timeOfRound() {
        return rounds == 0 ? Duration.ZERO : spent.dividedBy(rounds);
    }

    int roundsLeft() {
        long inTime =
                rounds == 0 ? 0 : allowance.apply(live().size()).minus(spent).dividedBy(timeOfRound());
        return live().isEmpty() ? 0 : (int) Math.max(0, Math.max(fewestRounds - rounds, inTime));
    }

    private List<Timer> live() {
        return timers.stream().filter(timer -> timer.row.isLive()).toList();
    }
}
