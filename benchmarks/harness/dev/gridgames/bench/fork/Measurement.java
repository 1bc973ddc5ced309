package dev.gridgames.bench.fork;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import one.profiler.AsyncProfiler;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.SteeredRunner;
import org.openjdk.jmh.runner.options.TimeValue;

/** The iterations of one fork. Those that count are the first stretch in which the JIT compiler had next to nothing to do. */
final class Measurement {
    private static final long STRETCH_NANOS = 160_000_000;
    private static final long LONGEST_WARM_UP_NANOS = 8_000_000_000L;

    /** The share of a stretch that the compiler may take. JMH's own code between iterations keeps it from 0. */
    private static final double COMPILING = 0.05;

    /** What JMH allocates on a benchmark's thread around an iteration. */
    private static final long WORKER_BYTES = 520;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final BenchmarkParams benchmark;
    private final SteeredRunner.Iterations iterations;
    private final boolean collectsGarbage;
    private final Map<String, String> reply;
    private final GCProfiler allocation;
    private final int ownThreads;
    private boolean started;

    /** One iteration, with the clock and the compiler's total time at its start. */
    private record Step(long start, long compilerMillis, IterationResult result, long bytes) {}

    Measurement(
            BenchmarkParams benchmark,
            SteeredRunner.Iterations iterations,
            boolean collectsGarbage,
            Map<String, String> reply) {
        this.benchmark = benchmark;
        this.iterations = iterations;
        this.collectsGarbage = collectsGarbage;
        this.reply = reply;
        this.ownThreads = THREADS.getThreadCount() + benchmark.getThreads();
        try {
            allocation = new GCProfiler("");
        } catch (ProfilerException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /**
     * Times the benchmark.
     *
     * @param untilCompiled whether iterations are passed over for as long as the compiler is busy
     * @param wholeStretch whether to measure for a least time, besides a least number of iterations
     */
    void time(boolean untilCompiled, boolean wholeStretch) {
        for (int done = 0; done < benchmark.getWarmup().getCount(); done++) {
            step(benchmark.getWarmup(), false);
        }
        if (untilCompiled) {
            // In a long run, the collector would have moved what the set-up made out of the young generation.
            System.gc();
        }
        long threadsStarted = THREADS.getTotalStartedThreadCount() + (started ? 0 : benchmark.getThreads());
        boolean open = untilCompiled || wholeStretch;
        int fewest = benchmark.getMeasurement().getCount();
        long leastNanos = wholeStretch ? STRETCH_NANOS : 0;
        long start = System.nanoTime();
        List<Step> stretch = new ArrayList<>();
        boolean compiled = false;
        while (!compiled || stretch.isEmpty()) {
            stretch.add(step(benchmark.getMeasurement(), !open && stretch.size() == fewest - 1));
            long now = System.nanoTime();
            while (stretch.size() > fewest && now - stretch.get(1).start >= leastNanos) {
                stretch.remove(0);
            }
            long nanos = now - stretch.get(0).start;
            if (stretch.size() >= fewest && nanos >= leastNanos) {
                compiled =
                        !Jit.isBusy() && (compilerMillis() - stretch.get(0).compilerMillis) * 1e6 <= COMPILING * nanos;
                if (!untilCompiled || stretch.get(0).start - start > LONGEST_WARM_UP_NANOS) {
                    break;
                }
            }
        }
        boolean startsThreads =
                THREADS.getTotalStartedThreadCount() > threadsStarted || THREADS.getThreadCount() > ownThreads;
        reply.put("threaded", "" + (startsThreads || benchmark.getThreads() > 1));
        if (open) {
            step(benchmark.getMeasurement(), true);
        }
        report(stretch, compiled);
    }

    void tryOut() {
        step(lasting(50), true);
    }

    /** Samples the warm benchmark with async-profiler. */
    void profile(String event) {
        step(lasting(400), false);
        step(lasting(400), false);
        try {
            AsyncProfiler profiler = AsyncProfiler.getInstance();
            profiler.execute("start,event=" + event);
            step(lasting(event.startsWith("alloc") ? 500 : 2500), false);
            profiler.execute("stop");
            reply.put("stacks", profiler.execute("collapsed,total"));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        step(lasting(1), true);
    }

    private void report(List<Step> stretch, boolean compiled) {
        IterationResult last = stretch.get(stretch.size() - 1).result;
        allocation.beforeIteration(benchmark, benchmark.getMeasurement());
        long overhead = WORKER_BYTES * benchmark.getThreads() + allocated(benchmark.getMeasurement(), last);
        StringBuilder scores = new StringBuilder();
        StringBuilder bytes = new StringBuilder();
        for (Step step : stretch) {
            scores.append(step.result.getPrimaryResult().getScore()).append(' ');
            bytes.append(Math.max(0, step.bytes - overhead)
                            / (double) step.result.getMetadata().getAllOps())
                    .append(' ');
        }
        StringBuilder others = new StringBuilder();
        for (String name : last.getSecondaryResults().keySet()) {
            Result<?> other = last.getSecondaryResults().get(name);
            others.append(name + "\t" + other.getScore() + "\t" + other.getScoreUnit() + "\n");
        }
        reply.putAll(Map.of("scores", scores.toString(), "bytes", bytes.toString(), "others", others.toString()));
        reply.putAll(
                Map.of("unit", last.getScoreUnit(), "cold", "" + !compiled, "threads", "" + benchmark.getThreads()));
        reply.put("batch", "" + benchmark.getMeasurement().getBatchSize());
    }

    private Step step(IterationParams iteration, boolean last) {
        if (collectsGarbage) {
            System.gc();
        }
        long start = System.nanoTime();
        long compilerMillis = compilerMillis();
        allocation.beforeIteration(benchmark, iteration);
        long ownBytes = THREADS.getCurrentThreadAllocatedBytes();
        IterationResult result = iterations.run(iteration, !started, last);
        ownBytes = THREADS.getCurrentThreadAllocatedBytes() - ownBytes;
        long bytes = allocated(iteration, result) - ownBytes;
        started = true;
        // Tells the harness that the benchmark has not hung.
        System.out.println();
        return new Step(start, compilerMillis, result, bytes);
    }

    /** Returns what all threads have allocated since the profiler was last started, its own share included. */
    private long allocated(IterationParams iteration, IterationResult result) {
        for (Result<?> metric : allocation.afterIteration(benchmark, iteration, result)) {
            if (metric.getLabel().equals("gc.alloc.rate.norm")) {
                return Math.round(
                        metric.getScore() * (double) result.getMetadata().getAllOps());
            }
        }
        return 0;
    }

    private static IterationParams lasting(int millis) {
        return new IterationParams(IterationType.MEASUREMENT, 1, TimeValue.milliseconds(millis), 1);
    }

    private static long compilerMillis() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler == null ? 0 : compiler.getTotalCompilationTime();
    }
}
