package dev.gridgames.suite;

import dev.gridgames.Game;
import dev.gridgames.Position;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The settings of every suite, and the pool of positions that it rotates through. The heap and collector are pinned,
 * and the young generation is small enough that warm-up touches all of it.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgs = {"-XX:+UseSerialGC", "-Xms1g", "-Xmx1g", "-Xmn96m"})
public abstract class PoolBenchmark<P extends Position> {
    protected List<P> pool;

    /** The positions in one operation. */
    protected int batch;

    private int turn;

    protected final void fill(Game<P, ?> game, String workload) throws IOException {
        pool = Workload.load(game, workload);
        batch = workload.equals(Workload.USER_INPUT) ? pool.size() : 1;
    }

    protected final P next() {
        turn = turn + 1 == pool.size() ? 0 : turn + 1;
        return pool.get(turn);
    }
}
