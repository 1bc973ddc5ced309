package dev.gridgames.bench.fork;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import one.profiler.AsyncProfiler;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.SteeredRunner;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.ListStatistics;

/**
 * The iterations of one fork. Those that count are the first stretch in which the JIT compiler had next to nothing to
 * do. So little is done between them: whatever runs there gets compiled too, and puts that stretch off.
 */
final class Measurement {
    private static final long STRETCH_NANOS = 160_000_000;
    private static final long LONGEST_WARM_UP_NANOS = 8_000_000_000L;

    /** The share of a stretch that the compiler may take. JMH's own code between iterations keeps it from 0. */
    private static final double COMPILING = 0.05;

    /** Costly collections come in waves, and a short stretch would always meet the same part of one. */
    private static final long LONGEST_STRETCH_NANOS = 4 * STRETCH_NANOS;

    /** A stretch goes on while the standard error of its mean is more than this share of it. */
    private static final double UNEVEN = 0.02;

    private final BenchmarkParams benchmark;
    private final SteeredRunner.Iterations iterations;
    private final boolean collectsGarbage;
    private final Map<String, String> reply;
    private final List<Step> stretch = new ArrayList<>();
    private boolean started;

    /** One iteration, with the clock and the compiler's total time at its start. */
    private record Step(long start, long compilerMillis, IterationResult result) {
        long nanosSince() {
            return System.nanoTime() - start;
        }

        boolean isQuietSince() {
            return (Jit.totalMillis() - compilerMillis) * 1e6 <= COMPILING * nanosSince();
        }
    }

    Measurement(
            BenchmarkParams benchmark,
            SteeredRunner.Iterations iterations,
            boolean collectsGarbage,
            Map<String, String> reply) {
        this.benchmark = benchmark;
        this.iterations = iterations;
        this.collectsGarbage = collectsGarbage;
        this.reply = reply;
    }

    /**
     * Times the benchmark.
     *
     * @param untilCompiled whether iterations are passed over for as long as the compiler is busy
     * @param wholeStretch whether to measure for a least time, besides a least number of iterations
     * @param forMean whether the mean of the iterations will count, and not only the fastest
     */
    void time(boolean untilCompiled, boolean wholeStretch, boolean forMean) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        int ownThreads = threads.getThreadCount() + benchmark.getThreads();
        Allocation allocation = new Allocation(benchmark);
        for (int done = 0; done < benchmark.getWarmup().getCount(); done++) {
            step(benchmark.getWarmup(), false);
        }
        if (untilCompiled) {
            // In a long run, the collector would have moved what the set-up made out of the young generation.
            System.gc();
        }
        long threadsStarted = threads.getTotalStartedThreadCount() + (started ? 0 : benchmark.getThreads());
        boolean open = untilCompiled || wholeStretch;
        boolean compiled = open && findStretch(untilCompiled, wholeStretch ? STRETCH_NANOS : 0);
        while (wholeStretch && forMean && isUneven() && stretch.get(0).nanosSince() < LONGEST_STRETCH_NANOS) {
            stretch.add(step(benchmark.getMeasurement(), false));
        }
        double bytes =
                allocation.of(() -> open ? List.of(step(benchmark.getMeasurement(), false).result) : runAsGiven());
        reply.put("cold", "" + !(open ? compiled : isCompiled()));
        reply.put("bytes", "" + bytes);
        boolean startsThreads =
                threads.getTotalStartedThreadCount() > threadsStarted || threads.getThreadCount() > ownThreads;
        reply.put("threaded", "" + (startsThreads || benchmark.getThreads() > 1));
        if (open) {
            step(lasting(1), true);
        }
        report();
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

    /** Moves the stretch on, an iteration at a time, and returns whether its code was compiled. */
    private boolean findStretch(boolean untilCompiled, long leastNanos) {
        int fewest = benchmark.getMeasurement().getCount();
        long start = System.nanoTime();
        while (true) {
            stretch.add(step(benchmark.getMeasurement(), false));
            while (stretch.size() > fewest && stretch.get(1).nanosSince() >= leastNanos) {
                stretch.remove(0);
            }
            if (stretch.size() >= fewest && stretch.get(0).nanosSince() >= leastNanos) {
                boolean compiled = isCompiled();
                if (compiled || !untilCompiled || stretch.get(0).start - start > LONGEST_WARM_UP_NANOS) {
                    return compiled;
                }
            }
        }
    }

    /** Runs just the iterations that the user or the benchmark asks for. */
    private List<IterationResult> runAsGiven() {
        for (int left = benchmark.getMeasurement().getCount(); left > 0; left--) {
            stretch.add(step(benchmark.getMeasurement(), left == 1));
        }
        return stretch.stream().map(Step::result).toList();
    }

    /** Asks the costly question only when it matters. A compilation that ends meanwhile adds to the total. */
    private boolean isCompiled() {
        return stretch.get(0).isQuietSince() && !Jit.isBusy() && stretch.get(0).isQuietSince();
    }

    private boolean isUneven() {
        ListStatistics scores = new ListStatistics();
        for (Step step : stretch) {
            scores.addValue(step.result.getPrimaryResult().getScore());
        }
        return scores.getStandardDeviation() > UNEVEN * scores.getMean() * Math.sqrt(stretch.size());
    }

    private void report() {
        IterationResult last = stretch.get(stretch.size() - 1).result;
        StringBuilder scores = new StringBuilder();
        for (Step step : stretch) {
            scores.append(step.result.getPrimaryResult().getScore()).append(' ');
        }
        StringBuilder others = new StringBuilder();
        for (String name : last.getSecondaryResults().keySet()) {
            Result<?> other = last.getSecondaryResults().get(name);
            others.append(name + "\t" + other.getScore() + "\t" + other.getScoreUnit() + "\n");
        }
        reply.putAll(Map.of("scores", scores.toString(), "others", others.toString(), "unit", last.getScoreUnit()));
        reply.put("threads", "" + benchmark.getThreads());
        reply.put("batch", "" + benchmark.getMeasurement().getBatchSize());
    }

    private Step step(IterationParams iteration, boolean last) {
        if (collectsGarbage) {
            System.gc();
        }
        Step step = new Step(System.nanoTime(), Jit.totalMillis(), iterations.run(iteration, !started, last));
        started = true;
        // Tells the harness that the benchmark has not hung.
        System.out.println();
        return step;
    }

    private static IterationParams lasting(int millis) {
        return new IterationParams(IterationType.MEASUREMENT, 1, TimeValue.milliseconds(millis), 1);
    }
}
