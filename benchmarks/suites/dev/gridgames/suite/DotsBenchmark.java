package dev.gridgames.suite;

import dev.gridgames.Solver;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsSolver;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Dots and Boxes. Every answer is checked before anything is timed. */
public class DotsBenchmark extends Settings {
    @State(Scope.Thread)
    public static class Boards {
        @Param("most-states-20x20")
        public String workload;

        Pool<Board, Integer> pool;

        @Setup
        public void read() throws IOException {
            pool = new Pool<>(Text.of(new DotsSuite(), workload));
        }
    }

    @State(Scope.Thread)
    public static class Strategy {
        /** Those that take the default workload. */
        @Param({"HASHMAP_MEMO", "PACKED_MEMO", "TABLE_DP", "CLOSED_FORM"})
        public DotsSolver solver;

        Solver<Board, Integer> checked;

        @Setup
        public void check(Boards boards) throws ReflectiveOperationException {
            checked = boards.pool.check(solver);
        }
    }

    @State(Scope.Thread)
    public static class Input {
        @Param("random-20x20")
        public String workload;

        Text<Board, Integer> text;

        @Setup
        public void check() throws IOException {
            text = Text.of(new DotsSuite(), workload).check();
        }
    }

    @Benchmark
    public Integer solve(Strategy strategy, Boards boards) {
        return strategy.checked.solve(boards.pool.next());
    }

    @Benchmark
    @Warmup(iterations = LONG_WARM_UP, time = 100, timeUnit = TimeUnit.MILLISECONDS)
    public void solveAll(Strategy strategy, Boards boards, Blackhole sink) {
        for (Board board : boards.pool.positions) {
            sink.consume(strategy.checked.solve(board));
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
        input.text.forEach(board -> sink.consume(Dots.GAME.format(Dots.GAME.solve(board))));
    }

    /** No solver, but a scale for their times. */
    @Benchmark
    public long decomposition(Boards boards) {
        return Dots.GAME.searchStates(boards.pool.next());
    }
}
