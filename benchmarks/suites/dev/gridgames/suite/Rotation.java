package dev.gridgames.suite;

import java.util.List;
import java.util.function.BiConsumer;
import org.openjdk.jmh.infra.Blackhole;

/** Takes a pool's positions in turn, so that the processor cannot learn the branches of one. */
final class Rotation<P> implements Operation {
    private final List<P> pool;
    private final int batch;
    private final BiConsumer<P, Blackhole> work;
    private int turn;

    Rotation(List<P> pool, boolean allAtOnce, BiConsumer<P, Blackhole> work) {
        this.pool = pool;
        this.batch = allAtOnce ? pool.size() : 1;
        this.work = work;
    }

    @Override
    public void run(Blackhole sink) {
        for (int done = 0; done < batch; done++) {
            turn = turn + 1 == pool.size() ? 0 : turn + 1;
            work.accept(pool.get(turn), sink);
        }
    }
}
