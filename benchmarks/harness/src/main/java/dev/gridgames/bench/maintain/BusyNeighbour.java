package dev.gridgames.bench.maintain;

import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/** Takes a core and churns memory for up to three seconds, rests for up to three, and so on until it is stopped. */
final class BusyNeighbour {
    private static final long LONGEST_SPELL_NANOS = 3_000_000_000L;

    private final long[] memory = new long[8 << 20];
    private volatile boolean stopped;

    void start() {
        Thread thread = new Thread(this::comeAndGo, "busy-neighbour");
        thread.setDaemon(true);
        thread.start();
    }

    void stop() {
        stopped = true;
    }

    private void comeAndGo() {
        SplittableRandom random = new SplittableRandom();
        while (!stopped) {
            long end = System.nanoTime() + random.nextLong(LONGEST_SPELL_NANOS);
            while (!stopped && System.nanoTime() < end) {
                for (int index = 0; index < memory.length; index++) {
                    memory[index] += index;
                }
            }
            LockSupport.parkNanos(random.nextLong(LONGEST_SPELL_NANOS));
        }
    }
}
