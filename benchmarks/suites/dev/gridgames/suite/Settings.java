package dev.gridgames.suite;

import dev.gridgames.Position;
import dev.gridgames.Solver;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings of every benchmark. The young generation is small enough that warm-up touches all of it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = Settings.WARM_UP_MILLIS, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 20, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgs = {Settings.COLLECTOR, Settings.SMALLEST_HEAP, Settings.LARGEST_HEAP, Settings.YOUNG})
public abstract class Settings {
    public static final int WARM_UP_MILLIS = 100;
    public static final String COLLECTOR = "-XX:+UseSerialGC";
    public static final String SMALLEST_HEAP = "-Xms1g";
    public static final String LARGEST_HEAP = "-Xmx1g";
    public static final String YOUNG = "-Xmn32m";

    protected Operation operation;

    /** Prepares to solve a generated pool, as in {@code most-states-20x20}. */
    protected final <P extends Position, A> void prepare(Suite<P, A> suite, Solver<P, A> solver, String workload) {
        List<P> pool = generate(suite, workload);
        operation = Operation.solving(suite.game, solver, pool, answers(suite, pool), false);
    }

    static <P extends Position> List<P> generate(Suite<P, ?> suite, String workload) {
        return suite.generate(
                Suite.Shape.in(workload)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "found the workload '" + workload + "', expected FAMILY-ROWSxCOLUMNS")),
                0);
    }

    static <P extends Position> List<String> answers(Suite<P, ?> suite, List<P> pool) {
        return pool.stream()
                .map(position -> Answers.expected(suite, position).line())
                .toList();
    }
}
