package dev.gridgames.suite;

import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import dev.gridgames.parity.ParitySolver;
import dev.gridgames.parity.Play;
import java.io.IOException;
import java.util.Optional;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

public class ParityBenchmark extends SolverBenchmark<Grid, Optional<Play>> {
    @Param
    public ParitySolver solver;

    /** The default is one that every solver takes. */
    @Param("last-column-cut-8x8")
    public String workload;

    @Setup
    public void setUp(BenchmarkParams params) throws IOException {
        prepare(Parity.GAME, solver, workload, readsText(params.getBenchmark()));
    }
}
