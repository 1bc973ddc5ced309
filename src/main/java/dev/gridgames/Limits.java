package dev.gridgames;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a solver may spend on one position. Immutable. Limits decide whether an answer is found, never what it is. */
public final class Limits {
    /** The most threads that a search may be given. */
    public static final int MAX_THREADS = 1024;

    /** Stands for the memory that all searches share. */
    private static final long SHARED = 0;

    /** 60 seconds, every core, half the heap for all searches together, and no reports of progress. */
    public static final Limits DEFAULT = new Limits(
            Duration.ofSeconds(60), Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()), SHARED, null);

    private final Duration timeLimit;
    private final int threads;
    private final long memory;
    private final @Nullable Consumer<Progress> listener;

    /**
     * How far a search has come.
     *
     * @param elapsed the time spent on this position
     * @param nodes the positions searched on the way
     * @param atLeast the margin is proved to be this or more
     * @param atMost the margin is proved to be this or less
     */
    public record Progress(Duration elapsed, long nodes, int atLeast, int atMost) {
        /** Says what is proved, as in "the margin is between -3 and 5". */
        public String proved() {
            return "the margin is " + (atLeast == atMost ? atLeast : "between " + atLeast + " and " + atMost);
        }
    }

    private Limits(Duration timeLimit, int threads, long memory, @Nullable Consumer<Progress> listener) {
        this.timeLimit = timeLimit;
        this.threads = threads;
        this.memory = memory;
        this.listener = listener;
    }

    /** Sets the time after which long work on a position throws {@link OutOfTimeException}. Zero means no limit. */
    public Limits withTimeLimit(Duration limit) {
        if (limit.isNegative()) {
            throw new IllegalArgumentException("found a negative time limit, expected 0 (no limit) or more");
        }
        return new Limits(limit, threads, memory, listener);
    }

    /** Sets the most threads that search one position, the caller's included. */
    public Limits withThreads(int count) {
        if (count < 1 || count > MAX_THREADS) {
            throw new IllegalArgumentException("found " + count + " threads, expected 1 to " + MAX_THREADS);
        }
        return new Limits(timeLimit, count, memory, listener);
    }

    /**
     * Gives each search a table of up to so many bytes, within three quarters of the heap. A full table slows the
     * search but never fails it.
     */
    public Limits withMemory(long bytes) {
        if (bytes < 1) {
            throw new IllegalArgumentException("found " + bytes + " bytes of memory, expected 1 or more");
        }
        return new Limits(timeLimit, threads, bytes, listener);
    }

    /** Sets a listener that hears from a search four times a second, on the thread that asked for the answer. */
    public Limits withProgress(Consumer<Progress> progress) {
        return new Limits(timeLimit, threads, memory, progress);
    }

    /** Returns the time limit for one position, or zero if there is none. */
    public Duration timeLimit() {
        return timeLimit;
    }

    /** Returns the most threads that search one position. */
    public int threads() {
        return threads;
    }

    /** Returns the most bytes that a search's table may grow to. */
    public long memory() {
        return sharesMemory() ? Runtime.getRuntime().maxMemory() / 2 : memory;
    }

    /** Returns whether the {@link #memory} is for all running searches together, as it is until it is set. */
    public boolean sharesMemory() {
        return memory == SHARED;
    }

    /** Returns the listener for progress, if there is one. */
    public Optional<Consumer<Progress>> progress() {
        return Optional.ofNullable(listener);
    }
}
