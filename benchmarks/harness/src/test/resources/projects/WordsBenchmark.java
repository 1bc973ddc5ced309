package example;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 1, time = 30, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 1, time = 60, timeUnit = TimeUnit.MILLISECONDS)
public class WordsBenchmark {
    int turn;

    /** Only one call in four, and not the first, counts an empty text. */
    @Benchmark
    public int count() {
        return Words.count(++turn % 4 == 0 ? "" : "a few words");
    }

    @Benchmark
    public String shout() {
        return Words.shout("call " + turn++);
    }
}
