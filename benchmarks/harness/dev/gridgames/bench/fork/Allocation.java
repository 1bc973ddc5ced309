package dev.gridgames.bench.fork;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.Result;

/** Counts the bytes that a benchmark allocates. JMH's profiler is the one way to count threads that have ended, too. */
final class Allocation {
    /** What JMH allocates on a benchmark's thread around an iteration. */
    private static final long WORKER_BYTES = 520;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final BenchmarkParams benchmark;
    private final GCProfiler profiler;
    private List<IterationResult> results = List.of();

    Allocation(BenchmarkParams benchmark) {
        this.benchmark = benchmark;
        try {
            profiler = new GCProfiler("");
        } catch (ProfilerException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Runs some iterations, and returns the bytes of one operation. */
    double of(Supplier<List<IterationResult>> iterations) {
        // The first count loads classes, and the second shows what counting itself allocates.
        during(List::of);
        long overhead = during(List::of);
        long bytes = during(iterations) - overhead - WORKER_BYTES * benchmark.getThreads() * results.size();
        return Math.max(0, bytes)
                / results.stream()
                        .mapToDouble(result -> (double) result.getMetadata().getAllOps())
                        .sum();
    }

    /** Leaves out what this thread allocates to drive the iterations. */
    private long during(Supplier<List<IterationResult>> iterations) {
        IterationResult oneOperation =
                new IterationResult(benchmark, benchmark.getMeasurement(), new IterationResultMetaData(1, 1));
        profiler.beforeIteration(benchmark, benchmark.getMeasurement());
        long own = threads.getCurrentThreadAllocatedBytes();
        results = iterations.get();
        own = threads.getCurrentThreadAllocatedBytes() - own;
        for (Result<?> metric : profiler.afterIteration(benchmark, benchmark.getMeasurement(), oneOperation)) {
            if (metric.getLabel().equals("gc.alloc.rate.norm")) {
                return Math.round(metric.getScore()) - own;
            }
        }
        return 0;
    }
}
