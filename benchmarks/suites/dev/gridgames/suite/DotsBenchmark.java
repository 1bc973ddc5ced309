package dev.gridgames.suite;

import dev.gridgames.dots.DotsSolver;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** For running the JMH jar by hand. The default workload is one that every solver takes. */
public class DotsBenchmark extends Settings {
    @Param
    public DotsSolver solver;

    @Param("most-states-3x4")
    public String workload;

    @Setup
    public void setUp() {
        prepare(new DotsSuite(), solver, workload);
    }

    @Benchmark
    public void solve(Blackhole sink) throws IOException {
        operation.run(sink);
    }
}
