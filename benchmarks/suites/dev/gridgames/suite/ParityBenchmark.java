package dev.gridgames.suite;

import dev.gridgames.parity.ParitySolver;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** For running the JMH jar by hand. The default workload is one that every solver takes. */
public class ParityBenchmark extends Settings {
    @Param
    public ParitySolver solver;

    @Param("last-column-cut-8x8")
    public String workload;

    @Setup
    public void setUp() {
        prepare(new ParitySuite(), solver, workload);
    }

    @Benchmark
    public void solve(Blackhole sink) throws IOException {
        operation.run(sink);
    }
}
