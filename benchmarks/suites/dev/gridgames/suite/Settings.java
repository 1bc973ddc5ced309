package dev.gridgames.suite;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Timeout;
import org.openjdk.jmh.annotations.Warmup;

/** What both games' benchmarks ask of JMH. After this warm-up, a solver that does not search is within 3% of its full speed. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 1, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Timeout(time = 30)
@Fork(jvmArgs = {"-XX:+UseSerialGC", "-Xms1g", "-Xmx1g", "-Xmn32m"})
public abstract class Settings {
    /** The iterations of warm-up for a reader or a search, which have far more code to compile. */
    static final int LONG_WARM_UP = 8;

    /** The system property that names the folder of prepared workloads. Without it, a workload is generated. */
    public static final String INPUTS = "gridgames.inputs";

    /** The system property that names a user's own class, to be timed in place of the parameter {@code solver}. */
    public static final String OUTSIDE = "gridgames.solver";
}
