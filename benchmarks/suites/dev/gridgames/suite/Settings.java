package dev.gridgames.suite;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** The settings for running the JMH jar by hand. The harness keeps the flags, and warms each fork up until it is compiled. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgs = {Settings.COLLECTOR, Settings.SMALLEST_HEAP, Settings.LARGEST_HEAP, Settings.YOUNG})
public abstract class Settings {
    public static final String COLLECTOR = "-XX:+UseSerialGC";
    public static final String SMALLEST_HEAP = "-Xms1g";
    public static final String LARGEST_HEAP = "-Xmx1g";

    /** Small enough that the warm-up touches all of it. */
    public static final String YOUNG = "-Xmn32m";

    /** The system property that names the folder of prepared workloads. Without it, a workload is generated. */
    public static final String INPUTS = "gridgames.inputs";

    /** The system property that names a user's own class, to be timed in place of the parameter {@code solver}. */
    public static final String OUTSIDE = "gridgames.solver";
}
