package dev.gridgames.text;

import dev.gridgames.Cases.Batches;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a scanner its blocks. In a large input it keeps a few blocks ahead, and has the workers preview them. Only the
 * caller's thread touches the stream, and it reads ahead only what has arrived, so a stall holds back no earlier block.
 *
 * @param <P> the position
 */
final class ReadAhead<P> {
    /** At first, workers only take the cores from the JIT. A process needs this many large inputs' worth to gain. */
    private static final int WARM_UP = 16;

    /** What all readers have scanned. */
    private static final AtomicLong BYTES_IN_PROCESS = new AtomicLong();

    private final BlockSource source;
    private final CaseFormat<P> format;
    private final Workers workers;
    private final Sizes sizes;
    private final Queue<Previewing> ahead = new ArrayDeque<>();
    private final Deque<Block> spare = new ArrayDeque<>();
    private Block current = new Block();

    /** What stopped the reading, which waits until the blocks before it are used up. */
    private @Nullable IOException failure;

    private boolean lastIsRead;

    private final class Previewing extends Workers.Job {
        final Block block;
        final @Nullable Batches<P> batches;
        Preview<P> preview = Preview.none();

        Previewing(Block block, @Nullable Batches<P> batches) {
            this.block = block;
            this.batches = batches;
        }

        @Override
        void run() {
            block.load();
            preview = new Previewer<>(format, block, batches).preview();
        }
    }

    ReadAhead(BlockSource source, CaseFormat<P> format, Workers workers, Sizes sizes) {
        this.source = source;
        this.format = format;
        this.workers = workers;
        this.sizes = sizes;
    }

    boolean hasNext() {
        return !current.last;
    }

    /** Returns whether the next block can be had without waiting for the stream. */
    boolean isReady() {
        return !ahead.isEmpty() || source.available() > 0;
    }

    /** Hands the next block to a scanner that has used up the one before. */
    void feed(CaseScanner<P> scanner, @Nullable Batches<P> batches) throws IOException {
        BYTES_IN_PROCESS.addAndGet(current.length);
        if (workers.jobsAhead() == 0 && !repaysWorkers()) {
            source.fill(current);
            current.load();
            scanner.enter(current, Preview.none());
            return;
        }
        workers.start(sizes.workers());
        spare.push(current);
        readAhead(batches);
        if (ahead.isEmpty() && failure != null) {
            throw failure;
        }
        Previewing next = ahead.element();
        workers.await(next);
        source.adapt(next.block.length, next.preview.linesHeld());
        // A pipe may have filled meanwhile.
        readAhead(batches);
        current = ahead.remove().block;
        scanner.enter(current, next.preview);
    }

    private boolean repaysWorkers() {
        long coming = source.available();
        return sizes.workers() > 0
                && source.bytesRead() + coming >= sizes.large()
                && BYTES_IN_PROCESS.get() + coming >= (long) WARM_UP * sizes.large();
    }

    private void readAhead(@Nullable Batches<P> batches) {
        try {
            while (!lastIsRead && ahead.size() <= workers.jobsAhead() && (ahead.isEmpty() || source.available() > 0)) {
                Previewing next = new Previewing(spare.isEmpty() ? new Block() : spare.pop(), batches);
                source.fill(next.block);
                lastIsRead = next.block.last;
                ahead.add(next);
                workers.submit(next);
            }
        } catch (IOException stop) {
            failure = stop;
            lastIsRead = true;
        }
    }
}
