package example;

import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Group;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Timeout;
import org.openjdk.jmh.annotations.Warmup;

/** Benchmarks that use the corners of JMH. */
@State(Scope.Group)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 0)
@Measurement(iterations = 2, time = 50, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
@Timeout(time = 1)
public class Odd {
    final SynchronousQueue<Object> queue = new SynchronousQueue<>();

    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Counts {
        public long events;
    }

    @State(Scope.Thread)
    public static class Unlisted {
        @Param({})
        public int width;
    }

    @Benchmark
    @Group("counted")
    public void count(Counts counts) {
        counts.events = 1;
    }

    @Benchmark
    @Group("unlisted")
    public int width(Unlisted unlisted) {
        return unlisted.width;
    }

    @Benchmark
    @Group("sampled")
    @BenchmarkMode(Mode.SampleTime)
    public void print() {
        System.out.println("x".repeat(100_000));
    }

    /** One of the two is left blocked at the end of an iteration, until JMH interrupts it. */
    @Benchmark
    @Group("handoff")
    public void give() throws InterruptedException {
        queue.put(this);
    }

    @Benchmark
    @Group("handoff")
    public Object take() throws InterruptedException {
        return queue.take();
    }

    @Benchmark
    @Group("service")
    public String request() {
        return Words.shout("request");
    }

    /** Its time swamps the other's in the score of the group. */
    @Benchmark
    @Group("service")
    public void sweep() throws InterruptedException {
        Thread.sleep(100);
    }
}
