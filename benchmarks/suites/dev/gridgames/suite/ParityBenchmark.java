package dev.gridgames.suite;

import dev.gridgames.Solver;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import dev.gridgames.parity.ParitySolver;
import dev.gridgames.parity.Play;
import java.io.IOException;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Even the Odds. Every answer is checked before anything is timed. */
public class ParityBenchmark extends Settings {
    @State(Scope.Thread)
    public static class Grids {
        @Param("last-column-cut-4096x4096")
        public String workload;

        Pool<Grid, Optional<Play>> pool;

        @Setup
        public void read() throws IOException {
            pool = new Pool<>(Text.of(new ParitySuite(), workload));
        }
    }

    @State(Scope.Thread)
    public static class Strategy {
        /** Those that take the default workload. */
        @Param({"CASEWORK", "PREFIX_XOR"})
        public ParitySolver solver;

        Solver<Grid, Optional<Play>> checked;

        @Setup
        public void check(Grids grids) throws ReflectiveOperationException {
            checked = grids.pool.check(solver);
        }
    }

    @State(Scope.Thread)
    public static class Input {
        @Param("last-column-cut-512x512")
        public String workload;

        Text<Grid, Optional<Play>> text;

        @Setup
        public void check() throws IOException {
            text = Text.of(new ParitySuite(), workload).check();
        }
    }

    @Benchmark
    public Optional<Play> solve(Strategy strategy, Grids grids) {
        return strategy.checked.solve(grids.pool.next());
    }

    @Benchmark
    @Warmup(iterations = LONG_WARM_UP, time = 100, timeUnit = TimeUnit.MILLISECONDS)
    public void solveAll(Strategy strategy, Grids grids, Blackhole sink) {
        for (Grid grid : grids.pool.positions) {
            sink.consume(strategy.checked.solve(grid));
        }
    }

    @Benchmark
    @Warmup(iterations = LONG_WARM_UP, time = 100, timeUnit = TimeUnit.MILLISECONDS)
    public void read(Input input, Blackhole sink) throws IOException {
        input.text.forEach(sink::consume);
    }

    @Benchmark
    @Warmup(iterations = LONG_WARM_UP, time = 100, timeUnit = TimeUnit.MILLISECONDS)
    public void readAndSolve(Input input, Blackhole sink) throws IOException {
        input.text.forEach(grid -> sink.consume(Parity.GAME.format(Parity.GAME.solve(grid))));
    }

    /** As many words as hold a grid, at 64 cells a word. */
    @State(Scope.Thread)
    public static class Words {
        long[] words;

        @Setup
        public void fill(Grids grids) {
            Grid grid = grids.pool.next();
            words = new SplittableRandom(1)
                    .longs((long) grid.rows() * ((grid.columns() + 63) / 64))
                    .toArray();
        }
    }

    /** No solver, but a scale for their times. */
    @Benchmark
    public long floor(Words grid) {
        long sum = 0;
        for (long word : grid.words) {
            sum ^= word;
        }
        return sum;
    }
}
