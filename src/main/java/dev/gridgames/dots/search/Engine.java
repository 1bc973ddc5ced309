package dev.gridgames.dots.search;

import dev.gridgames.Limits;
import dev.gridgames.dots.board.Clock;
import java.lang.ref.SoftReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs the searches for one position within its {@link Limits}. The caller's thread searches alone at first, so a small
 * position pays for no threads. It alone watches the clock, reports progress and grows the table.
 */
public final class Engine {
    private static final int NODES_BEFORE_THREADS = 8192;
    private static final int MARKS_PER_THREAD = 256;

    /** The table may be this many times as large as all the threads' {@link LocalCache caches}. */
    private static final int TABLE_TO_CACHES = 16;

    /** What a thread needs at most, apart from the growth of its cache. */
    private static final int BYTES_PER_THREAD = 192 << 10;

    private static final Duration REPORT_EVERY = Duration.ofMillis(250);

    private final Search search;
    private final Limits limits;
    private final Clock clock;
    private final History history = new History();
    private final AtomicLong nodes = new AtomicLong();
    private Duration nextReport = REPORT_EVERY;

    /** Between tests these count against no one's memory, so the collector may take them. */
    private SoftReference<Kept> idle = new SoftReference<>(null);

    /** What each thread runs. */
    public interface Search {
        /**
         * Returns a bound on the margin: a lower one if it reaches the target, and otherwise an upper one. The target
         * has the parity of the graph's boxes.
         */
        int test(Worker worker, Graph root, int target);
    }

    /** What one test leaves for the next. The caller's cache holds only for further tests of the same root. */
    private record Kept(Table table, Graph root, LocalCache cache) {}

    /** Unwinds a thread's search once another thread has the answer. */
    private static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1;

        Overtaken() {
            super(null, null, false, false);
        }
    }

    public Engine(Search search, Limits limits, Clock clock) {
        this.search = search;
        this.clock = clock;
        this.limits = limits;
    }

    /** See {@link Search#test}. */
    public int test(Graph graph, int target) {
        try (MemoryShare memory = new MemoryShare(limits)) {
            Kept kept = idle.get();
            if (kept == null || !memory.claim(kept.table.bytes() + kept.cache.bytes())) {
                kept = new Kept(new Table(limits.memory()), graph, newCache());
                memory.claim(kept.table.bytes());
            } else if (kept.root != graph) {
                kept = new Kept(kept.table, graph, newCache());
            }
            idle = new SoftReference<>(kept);
            memory.claim(BYTES_PER_THREAD);
            return new Team(graph, target, kept.table, memory).answer(kept.cache);
        }
    }

    private LocalCache newCache() {
        return new LocalCache(limits.memory() / TABLE_TO_CACHES / limits.threads());
    }

    /** The threads that work on one test. The first to finish has the answer, and none outlives the test. */
    private final class Team implements Thread.UncaughtExceptionHandler {
        private final Graph graph;
        private final int target;
        private final Table table;
        private final MemoryShare memory;
        private final long[] marks = new long[MARKS_PER_THREAD * Integer.highestOneBit(limits.threads())];
        private final CompletableFuture<Integer> bound = new CompletableFuture<>();
        private final List<Thread> helpers = new ArrayList<>();
        private final long nodesAtStart = nodes.get();
        private volatile @Nullable Throwable failure;

        Team(Graph graph, int target, Table table, MemoryShare memory) {
            this.table = table;
            this.memory = memory;
            this.graph = graph;
            this.target = target;
        }

        int answer(LocalCache cache) {
            try {
                // A test too short to reach a pulse still counts, and still answers to the limits.
                pulse(true);
                search(true, cache);
                return bound.join();
            } finally {
                bound.cancel(false);
                joinHelpers();
                clock.pause();
            }
        }

        /** Leaves a helper's failure for the caller's thread to throw. It allocates nothing, as the heap may be full. */
        @Override
        public void uncaughtException(Thread helper, Throwable thrown) {
            failure = thrown;
        }

        private void search(boolean leads, LocalCache cache) {
            Runnable pulse = () -> {
                pulse(leads);
                cache.makeRoomFor(Worker.NODES_PER_PULSE, memory);
            };
            try {
                bound.complete(search.test(new Worker(graph, table, cache, history, marks, pulse), graph, target));
            } catch (Overtaken expected) {
                // The answer is in `bound`.
            }
        }

        private void pulse(boolean leads) {
            long total = nodes.addAndGet(Worker.NODES_PER_PULSE);
            if (bound.isDone()) {
                throw new Overtaken();
            }
            if (leads) {
                supervise(total);
            }
        }

        private void supervise(long total) {
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure != null) {
                throw new IllegalStateException("a thread of the search failed", failure);
            }
            clock.check();
            Limits.Progress progress = clock.progress(total);
            if (limits.progress().isPresent() && progress.elapsed().compareTo(nextReport) >= 0) {
                nextReport = progress.elapsed().plus(REPORT_EVERY);
                limits.progress().get().accept(progress);
            }
            table.makeRoomFor(total, memory);
            if (total - nodesAtStart >= NODES_BEFORE_THREADS
                    && helpers.size() + 1 < limits.threads()
                    && memory.take(BYTES_PER_THREAD, BYTES_PER_THREAD) > 0) {
                Thread helper = new Thread(() -> search(false, newCache()), "gridgames-search");
                helper.setDaemon(true);
                helper.setUncaughtExceptionHandler(this);
                helper.start();
                helpers.add(helper);
            }
        }

        /** Each helper stops at its next pulse, so the wait is short even for an interrupted caller. */
        private void joinHelpers() {
            boolean interrupted = false;
            for (Thread helper : helpers) {
                while (helper.isAlive()) {
                    try {
                        helper.join();
                    } catch (InterruptedException interrupt) {
                        interrupted = true;
                    }
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
