package dev.gridgames.parity;

import dev.gridgames.suite.PoolBenchmark;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** One bare pass over a grid's words: the least that reading all of it can cost. */
public class FloorBenchmark extends PoolBenchmark<Grid> {
    @Param("last-column-cut-8x8")
    public String workload;

    @Setup
    public void setUp() throws IOException {
        fill(Parity.GAME, workload);
    }

    @Benchmark
    public void floor(Blackhole sink) {
        for (int done = 0; done < batch; done++) {
            sink.consume(xor(next().words));
        }
    }

    private static long xor(long[] words) {
        long sum = 0;
        for (long word : words) {
            sum ^= word;
        }
        return sum;
    }
}
