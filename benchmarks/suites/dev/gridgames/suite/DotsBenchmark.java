package dev.gridgames.suite;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsSolver;
import java.io.IOException;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

public class DotsBenchmark extends SolverBenchmark<Board, Integer> {
    @Param
    public DotsSolver solver;

    /** The default is one that every solver takes. */
    @Param("most-states-3x4")
    public String workload;

    @Setup
    public void setUp(BenchmarkParams params) throws IOException {
        prepare(Dots.GAME, solver, workload, readsText(params.getBenchmark()));
    }
}
