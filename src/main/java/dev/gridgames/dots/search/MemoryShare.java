package dev.gridgames.dots.search;

import dev.gridgames.Limits;

/**
 * What one running test may take from the memory that all searches share: no more than is free, and no more than an
 * equal part. A search with a memory limit of its own has a pool to itself, which only the heap bounds.
 */
final class MemoryShare implements AutoCloseable {
    private static final Pool SHARED = new Pool(Limits.DEFAULT.memory());

    /** A search that filled the heap would fail in whichever thread allocated next. */
    private static final long MOST_OF_THE_HEAP = Runtime.getRuntime().maxMemory() / 4 * 3;

    private final Pool pool;
    private long taken;

    private static final class Pool {
        final long size;
        long free;
        int shares;

        Pool(long size) {
            this.size = size;
            this.free = size;
        }
    }

    MemoryShare(Limits limits) {
        pool = limits.sharesMemory() ? SHARED : new Pool(MOST_OF_THE_HEAP);
        synchronized (pool) {
            pool.shares++;
        }
    }

    /** Takes as many bytes as it may, up to {@code most}, and returns them. It takes none if that is below the least. */
    long take(long least, long most) {
        synchronized (pool) {
            long bytes = Math.min(most, Math.min(pool.free, pool.size / pool.shares - taken));
            if (bytes < least) {
                return 0;
            }
            giveBack(-bytes);
            return bytes;
        }
    }

    /** Takes bytes that are in use already, whatever its equal part is, and returns false if they are not free. */
    boolean claim(long bytes) {
        synchronized (pool) {
            boolean isFree = bytes <= pool.free;
            giveBack(isFree ? -bytes : 0);
            return isFree;
        }
    }

    void giveBack(long bytes) {
        synchronized (pool) {
            taken -= bytes;
            pool.free += bytes;
        }
    }

    @Override
    public void close() {
        synchronized (pool) {
            giveBack(taken);
            pool.shares--;
        }
    }
}
