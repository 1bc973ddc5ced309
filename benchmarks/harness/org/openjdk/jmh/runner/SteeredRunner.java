package org.openjdk.jmh.runner;

import java.util.function.BiConsumer;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.options.Options;

/**
 * JMH's runner, with the number of iterations left to the caller. JMH fixes that number before a fork starts, and so
 * cannot warm up until the code is compiled. The class stands in JMH's package because the method that it overrides
 * has parameters of types that are private to it.
 */
public final class SteeredRunner extends Runner {
    private final BiConsumer<BenchmarkParams, Iterations> driver;

    /** Runs a benchmark's iterations. The first one sets up the trial, and the last one tears it down. */
    public interface Iterations {
        IterationResult run(IterationParams iteration, boolean first, boolean last);
    }

    public SteeredRunner(Options options, BiConsumer<BenchmarkParams, Iterations> driver) {
        super(options);
        this.driver = driver;
    }

    @Override
    protected void runBenchmark(BenchmarkParams benchmark, BenchmarkHandler handler, IterationResultAcceptor unused) {
        driver.accept(benchmark, (iteration, first, last) -> handler.runIteration(benchmark, iteration, first, last));
    }
}
