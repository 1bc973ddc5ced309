package dev.gridgames.text;

import dev.gridgames.Cases;
import dev.gridgames.InputException;
import dev.gridgames.Output;
import dev.gridgames.text.Preview.Done;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The cases of a stream. It drives the scanner, and passes the positions to the caller, or first to the workers in
 * batches. The first failure comes after every case before it, and is thrown again at every later call.
 *
 * @param <P> the position
 */
public final class CaseReader<P> implements Cases<P> {
    /** A case that spans more blocks may be much of the heap, so it is finished before the next is read. */
    private static final int BATCH_BLOCKS = 8;

    private final String name;
    private final Sizes sizes;
    private final BlockSource source;
    private final Workers workers = new Workers();
    private final ReadAhead<P> blocks;
    private final CaseScanner<P> scanner;
    private final Queue<BatchJob> submitted = new ArrayDeque<>();
    private @Nullable Runnable beforeWaiting;
    private @Nullable Batches<P> batches;
    private boolean blockUsedUp = true;
    private boolean ended;
    private @Nullable Throwable failure;
    private long casesSubmitted;
    private int blocksSinceSubmit;
    private boolean holdsLargeCase;

    /** The batch whose remaining cases go to the caller. */
    private @Nullable BatchJob finished;

    private @Nullable P upcoming;
    private long headerLine;
    private long number;

    private final class BatchJob extends Workers.Job {
        CaseList<P> cases;
        final Batch<P> batch;

        /** How many cases before these the batch has dealt with already. */
        final int doneEarly;

        int passed;

        BatchJob(CaseList<P> cases, Batch<P> batch, int doneEarly) {
            this.cases = cases;
            this.batch = batch;
            this.doneEarly = doneEarly;
        }

        @Override
        void run() {
            passed = batch.run(cases);
        }
    }

    /** Reads a stream that errors call by this name. */
    public CaseReader(CaseFormat<P> format, InputStream stream, String name) {
        this(format, stream, name, Sizes.USUAL);
    }

    CaseReader(CaseFormat<P> format, InputStream stream, String name, Sizes sizes) {
        this.name = name;
        this.sizes = sizes;
        this.source = new BlockSource(stream, sizes);
        this.blocks = new ReadAhead<>(source, format, workers, sizes);
        this.scanner = new CaseScanner<>(format, name, new LinePacker());
    }

    @Override
    public boolean hasNext() {
        try {
            if (upcoming == null) {
                upcoming = batches == null ? nextScanned() : nextLeftOver(batches);
            }
        } catch (RuntimeException | Error stop) {
            abandon(stop);
        }
        if (upcoming != null) {
            return true;
        }
        workers.stop();
        if (failure != null) {
            throw Workers.unchecked(failure);
        }
        return false;
    }

    @Override
    public P next() {
        if (upcoming == null && !hasNext()) {
            throw new NoSuchElementException();
        }
        P position = Objects.requireNonNull(upcoming);
        upcoming = null;
        return position;
    }

    @Override
    public void beforeWaiting(Runnable action) {
        beforeWaiting = action;
    }

    @Override
    public void workAhead(Batches<P> work) {
        batches = work;
        casesSubmitted = number;
    }

    @Override
    public void answerAhead(Printer<P> printer, Consumer<Output> taker) {
        workAhead(new PrintedBatches<>(printer, taker));
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public String place() {
        return name + ":" + headerLine;
    }

    @Override
    public InputException error(String problem) {
        return new InputException(name, headerLine, problem);
    }

    @Override
    public void close() throws IOException {
        abandon(failure != null ? failure : new IllegalStateException(name + " is closed"));
        workers.stop();
        source.close();
    }

    private @Nullable P nextScanned() {
        while (!ended) {
            P position = scanner.next();
            if (position != null) {
                headerLine = scanner.headerLine();
                number++;
                return position;
            }
            nextBlock();
        }
        return null;
    }

    /** Returns the next case that its batch has left to the caller. */
    private @Nullable P nextLeftOver(Batches<P> work) {
        while (finished == null || finished.passed == finished.cases.size()) {
            if (finished != null) {
                // An idle worker still refers to its last job.
                finished.cases = new CaseList<>();
                finished = null;
            }
            if (!submitted.isEmpty() && (submitted.element().isDone() || !mayScanAhead())) {
                BatchJob oldest = submitted.remove();
                workers.await(oldest);
                oldest.batch.finish();
                number += oldest.doneEarly + oldest.passed;
                finished = oldest;
            } else if (ended) {
                return null;
            } else {
                submitBatch(work);
            }
        }
        number++;
        headerLine = finished.cases.line(finished.passed);
        return finished.cases.get(finished.passed++);
    }

    private boolean mayScanAhead() {
        return !ended
                && !holdsLargeCase
                && submitted.size() <= workers.jobsAhead()
                && (!blockUsedUp || blocks.isReady());
    }

    /** Scans no further than a block's end, so that no case waits for the stream. */
    private void submitBatch(Batches<P> work) {
        CaseList<P> cases = new CaseList<>();
        Done<P> done = null;
        try {
            if (blockUsedUp) {
                nextBlock();
                blocksSinceSubmit++;
            }
            done = scanner.takeDone(cases);
            int most = workers.jobsAhead() > 0 ? sizes.batch() : CaseList.FEW;
            blockUsedUp = done == null && (ended || !scanner.readInto(cases, most));
        } catch (RuntimeException | Error stop) {
            fail(stop);
        }
        if (done != null || cases.size() > 0) {
            BatchJob job = done != null
                    ? new BatchJob(cases, done, done.cases())
                    : new BatchJob(cases, work.start(casesSubmitted + 1, cases.size()), 0);
            casesSubmitted += job.doneEarly + cases.size();
            holdsLargeCase = blocksSinceSubmit > BATCH_BLOCKS;
            blocksSinceSubmit = 0;
            submitted.add(job);
            workers.submit(job);
        }
    }

    private void nextBlock() {
        if (!blocks.hasNext()) {
            ended = true;
            scanner.requireEnd();
            return;
        }
        if (beforeWaiting != null) {
            beforeWaiting.run();
        }
        try {
            blocks.feed(scanner, batches);
        } catch (IOException cause) {
            throw new UncheckedIOException(name + ": " + cause.getMessage(), cause);
        }
    }

    private void fail(Throwable cause) {
        failure = cause;
        ended = true;
    }

    /** Fails at once, without the cases that have been read ahead. */
    private void abandon(Throwable cause) {
        fail(cause);
        submitted.clear();
        finished = null;
        upcoming = null;
    }
}
