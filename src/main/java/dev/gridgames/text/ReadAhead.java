package dev.gridgames.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Hands out scanned blocks in order, and scans a large input on the other cores too. Threads take turns to read a
 * block, then scan it side by side. The consumer scans as well whenever its next block is not ready, so the work
 * balances itself however it divides between scanning and solving. A fixed number of blocks bounds the memory.
 */
final class ReadAhead implements Closeable {
    /** Below this, starting threads costs more than it saves. */
    static final int SERIAL_BYTES = 4 << 20;

    /** Reading is serial, and more helpers than this would only wait for their turn. */
    private static final int MAX_HELPERS = 3;

    private static final int BLOCKS = 16;

    private final InputStream stream;
    private final BlockSource source;
    private final LineScanner ownScanner;
    private long bytesBeforeHelp;

    // Guarded by this.
    private final Queue<Slot> inOrder = new ArrayDeque<>();
    private final Queue<LineBlock> spare = new ArrayDeque<>();
    private boolean reading;
    private boolean finished;

    private static final class Slot {
        final LineBlock block;
        boolean scanned;

        Slot(LineBlock block) {
            this.block = block;
        }
    }

    ReadAhead(InputStream stream, int blockBytes, int serialBytes) {
        this.stream = stream;
        this.source = new BlockSource(stream, blockBytes);
        this.ownScanner = new LineScanner(source);
        this.bytesBeforeHelp = serialBytes;
    }

    /** Takes back a block that has been used up, and returns the next. Not to be called after the last. */
    LineBlock next(LineBlock used) throws IOException {
        synchronized (this) {
            spare.add(used);
            notifyAll();
        }
        while (true) {
            Slot slot;
            synchronized (this) {
                Slot first = inOrder.peek();
                if (first != null && first.scanned) {
                    return inOrder.remove().block;
                }
                if (first == null && finished) {
                    throw new IOException("the input is closed");
                }
                // With a block on its way, a read that stalled would hold back answers that the writer may be awaiting.
                slot = first == null || source.isFlowing() ? claim() : null;
                if (slot == null) {
                    await();
                    continue;
                }
            }
            scan(slot, ownScanner);
            startHelpersIfLarge();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (this) {
            finished = true;
            notifyAll();
        }
        stream.close();
    }

    private void startHelpersIfLarge() {
        if (bytesBeforeHelp < 0) {
            return;
        }
        bytesBeforeHelp -= ownScanner.loadedBytes();
        if (bytesBeforeHelp < 0) {
            int helpers = Math.min(Runtime.getRuntime().availableProcessors() - 1, MAX_HELPERS);
            for (int started = 0; started < helpers; started++) {
                Thread helper = new Thread(this::help, "gridgames-scanner");
                helper.setDaemon(true);
                helper.start();
            }
        }
    }

    private void help() {
        LineScanner scanner = new LineScanner(source);
        try {
            for (Slot slot = awaitClaim(); slot != null; slot = awaitClaim()) {
                scan(slot, scanner);
            }
        } catch (InterruptedIOException interrupted) {
            // The consumer scans whatever no helper does.
        }
    }

    private synchronized @Nullable Slot awaitClaim() throws InterruptedIOException {
        Slot slot = claim();
        while (slot == null && !finished) {
            await();
            slot = claim();
        }
        return slot;
    }

    /** Takes the turn to read, and the next place in the order, if both are free. */
    private synchronized @Nullable Slot claim() {
        if (reading || finished || inOrder.size() == BLOCKS) {
            return null;
        }
        Slot slot = new Slot(spare.isEmpty() ? new LineBlock() : spare.remove());
        inOrder.add(slot);
        reading = true;
        return slot;
    }

    private void scan(Slot slot, LineScanner scanner) {
        LineBlock block = slot.block;
        block.clear();
        boolean keepsTurn = true;
        try {
            keepsTurn = scanner.load();
            if (!keepsTurn) {
                endTurn(block);
            }
            scanner.scan(block);
        } catch (IOException | RuntimeException | Error failure) {
            block.failure = failure;
        }
        synchronized (this) {
            finished |= block.failure != null || block.problem != null;
            if (keepsTurn) {
                endTurn(block);
            }
            slot.scanned = true;
            notifyAll();
        }
    }

    private synchronized void endTurn(LineBlock block) {
        block.last = source.hasEnded();
        finished |= block.last;
        reading = false;
        notifyAll();
    }

    @SuppressWarnings("WaitNotInLoop") // Both callers loop.
    private synchronized void await() throws InterruptedIOException {
        try {
            wait();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
