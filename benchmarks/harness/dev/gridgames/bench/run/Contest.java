package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Row;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Forks the contenders on one workload until every ratio is known to 3% and has a verdict, or the time is up. */
public final class Contest implements Rounds.Heat {
    private static final int FEWEST_ROUNDS = 3;
    private static final double PRECISION = 1.03;
    private static final Duration TIME_A_CONTENDER = Duration.ofSeconds(5);

    private final List<Lane> lanes;
    private final Map<String, String> follows;
    private final Duration limit;
    private Duration spent = Duration.ZERO;
    private int rounds;

    /** {@code follows} gives the label of the contender before each step of a timeline. */
    public Contest(List<Lane> lanes, Map<String, String> follows, Optional<Duration> limit) {
        this.lanes = lanes;
        this.follows = follows;
        this.limit = limit.orElse(TIME_A_CONTENDER.multipliedBy(lanes.size()));
    }

    @Override
    public boolean isDone() {
        if (rounds < FEWEST_ROUNDS) {
            return lanes.stream().noneMatch(Lane::isLive);
        }
        List<Row> rows = lanes.stream().map(Lane::row).filter(Row::isTimed).toList();
        return spent.plus(spent.dividedBy(rounds)).compareTo(limit) > 0
                || rows.stream()
                        .flatMap(row ->
                                row.reference(rows, follows.getOrDefault(row.contender(), "")).map(row::over).stream())
                        .allMatch(ratio -> ratio.high() / ratio.value() < PRECISION
                                && ratio.standing(Row.CLOSE) != Estimate.Standing.UNCLEAR);
    }

    @Override
    public void takeTurn(Rounds runner) throws IOException {
        long start = System.nanoTime();
        runner.fork(lanes);
        spent = spent.plusNanos(System.nanoTime() - start);
        rounds++;
    }
}
