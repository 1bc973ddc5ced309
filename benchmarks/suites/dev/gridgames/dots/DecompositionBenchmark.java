package dev.gridgames.dots;

import dev.gridgames.suite.PoolBenchmark;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The step that the three searches share. What a search takes beyond this is the search itself. */
public class DecompositionBenchmark extends PoolBenchmark<Board> {
    @Param("most-states-3x4")
    public String workload;

    @Setup
    public void setUp() throws IOException {
        fill(Dots.GAME, workload);
    }

    @Benchmark
    public void decomposition(Blackhole sink) {
        for (int done = 0; done < batch; done++) {
            sink.consume(Components.of(next()));
        }
    }
}
