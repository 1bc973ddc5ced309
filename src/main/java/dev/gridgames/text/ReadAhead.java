package dev.gridgames.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands out blocks in order. The consumer reads a small input itself. In a large one, workers take turns to read a
 * block and then scout it side by side, and the consumer never reads: a read that stalls must not hold back the blocks
 * before it. Each worker may be two blocks ahead, which bounds the memory.
 */
final class ReadAhead implements Closeable {
    /** Until about here the code is not yet compiled, and workers would only take the cores from the compiler. */
    static final int SERIAL_BYTES = 16 << 20;

    /** Reading is serial, and more workers than this would only wait for their turn. */
    private static final int MAX_WORKERS = 8;

    private final InputStream stream;
    private final BlockSource source;
    private long bytesBeforeWorkers;
    private int workers;
    private @Nullable Supplier<Scout<?>> scouts;
    private @Nullable Scout<?> ownScout;

    // Guarded by this.
    private final Queue<Slot> inOrder = new ArrayDeque<>();
    private final Deque<Block> spare = new ArrayDeque<>();
    private boolean finished;

    private static final class Slot {
        final Block block;
        boolean ready;

        Slot(Block block) {
            this.block = block;
        }
    }

    ReadAhead(InputStream stream, int blockBytes, int serialBytes) {
        this.stream = stream;
        this.source = new BlockSource(stream, blockBytes);
        this.bytesBeforeWorkers = serialBytes;
    }

    /**
     * Allows workers, and says how to make a scout for each. If the scouts answer cases, the consumer scouts for itself
     * until then, which shows the JIT the workers' paths. If they only pack rows, it would handle each row twice.
     */
    void scoutWith(Supplier<Scout<?>> maker, boolean theyAnswer) {
        scouts = maker;
        ownScout = theyAnswer ? maker.get() : null;
    }

    /** Takes back a block that has been used up, and returns the next. Not to be called after the last. */
    Block next(Block used) throws IOException {
        bytesBeforeWorkers -= used.length;
        synchronized (this) {
            spare.push(used);
        }
        if (bytesBeforeWorkers < 0 && scouts != null) {
            startWorkers(scouts);
            scouts = null;
            ownScout = null;
        }
        if (workers == 0) {
            prepareNext(ownScout);
        }
        Block block = awaitFirst();
        if (block.failure instanceof IOException failure) {
            throw failure;
        }
        if (block.failure instanceof RuntimeException failure) {
            throw failure;
        }
        if (block.failure instanceof Error failure) {
            throw failure;
        }
        return block;
    }

    @Override
    public void close() throws IOException {
        finish();
        stream.close();
    }

    private void startWorkers(Supplier<Scout<?>> maker) {
        int cores = Runtime.getRuntime().availableProcessors();
        workers = cores > 1 ? Math.min(cores, MAX_WORKERS) : 0;
        for (int started = 0; started < workers; started++) {
            Scout<?> scout = maker.get();
            Thread worker = new Thread("gridgames-reader") {
                @Override
                public void run() {
                    work(scout);
                }
            };
            worker.setDaemon(true);
            worker.start();
        }
    }

    private void work(Scout<?> scout) {
        try {
            while (prepareNext(scout)) {}
        } catch (InterruptedIOException interrupted) {
            // The consumer finds the input closed.
        } finally {
            finish();
        }
    }

    /** Reads and scouts one block, unless the input is finished. */
    private boolean prepareNext(@Nullable Scout<?> scout) throws InterruptedIOException {
        Slot slot;
        synchronized (source) {
            slot = claim();
            if (slot == null) {
                return false;
            }
            fill(slot.block);
        }
        try {
            if (scout != null && slot.block.failure == null && slot.block.wholeLines) {
                scout.workOn(slot.block);
            }
        } catch (RuntimeException | Error failure) {
            slot.block.failure = failure;
        }
        synchronized (this) {
            slot.ready = true;
            if (slot == inOrder.peek()) {
                notifyAll();
            }
        }
        return true;
    }

    private void fill(Block block) {
        try {
            block.done.clear();
            source.fill(block);
        } catch (IOException | RuntimeException | Error failure) {
            block.failure = failure;
        }
        if (block.last || block.failure != null) {
            finish();
        }
    }

    /** Takes the next place in the order, once one is free. */
    private synchronized @Nullable Slot claim() throws InterruptedIOException {
        while (!finished && inOrder.size() > 2 * workers) {
            await();
        }
        if (finished) {
            return null;
        }
        Slot slot = new Slot(spare.isEmpty() ? new Block() : spare.pop());
        inOrder.add(slot);
        return slot;
    }

    private synchronized Block awaitFirst() throws IOException {
        while (inOrder.isEmpty() || !inOrder.element().ready) {
            if (inOrder.isEmpty() && finished) {
                throw new IOException("the input is closed");
            }
            await();
        }
        notifyAll();
        return inOrder.remove().block;
    }

    private synchronized void finish() {
        finished = true;
        notifyAll();
    }

    @SuppressWarnings("WaitNotInLoop") // Both callers loop.
    private synchronized void await() throws InterruptedIOException {
        try {
            wait();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
