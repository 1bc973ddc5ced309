package dev.gridgames.bench.run;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import dev.gridgames.bench.data.Run;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.hardware.HardwareAbstractionLayer;
import oshi.util.GlobalConfig;

/** The machine that a run is on, and how busy others keep it. */
public final class Host {
    private static final Duration SAMPLE = Duration.ofMillis(100);
    private static final int RUSAGE_CHILDREN = -1;
    private static final int RUSAGE_WORDS = 18;

    private final HardwareAbstractionLayer hardware;
    private final DoubleSummaryStatistics otherLoad = new DoubleSummaryStatistics();

    /** The JDK forgets a process's CPU time as soon as it has ended. */
    interface Posix extends Library {
        Posix C = Native.load(Platform.C_LIBRARY_NAME, Posix.class);

        int getrusage(int who, long[] usage);
    }

    public Host() {
        // OSHI would answer a second reading of the CPU's counters from a cache that outlasts the sample.
        GlobalConfig.set(GlobalConfig.OSHI_UTIL_MEMOIZER_EXPIRATION, 0);
        hardware = new SystemInfo().getHardware();
    }

    public Run.Machine machine() {
        CentralProcessor.ProcessorIdentifier cpu = hardware.getProcessor().getProcessorIdentifier();
        return new Run.Machine(
                (cpu.getName().isBlank() ? cpu.getVendor() + " " + cpu.getModel() : cpu.getName()).strip(),
                Runtime.getRuntime().availableProcessors(),
                Math.round(hardware.getMemory().getTotal() / (double) (1 << 30)),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    }

    /** Returns the mean number of cores that other programs were using. */
    double otherLoad() {
        return Math.round(Math.max(0, otherLoad.getAverage()) * 100) / 100.0;
    }

    /** To be called while no fork runs. */
    void sampleLoad() {
        CentralProcessor cpu = hardware.getProcessor();
        Duration before = ownTime();
        double busyCores = cpu.getSystemCpuLoad(SAMPLE.toMillis()) * cpu.getLogicalProcessorCount();
        otherLoad.accept(busyCores - ownTime().minus(before).toNanos() / (double) SAMPLE.toNanos());
    }

    /** Returns the CPU time of all the child processes that have ended, or 0 on a system that does not tell. */
    static double childrensCpuNanos() {
        long[] usage = new long[RUSAGE_WORDS];
        if (Platform.isWindows() || !Platform.is64Bit() || Posix.C.getrusage(RUSAGE_CHILDREN, usage) != 0) {
            return 0;
        }
        // User time and then system time, each as seconds and microseconds. On macOS the latter fill half a word.
        return (usage[0] + usage[2]) * 1e9 + ((int) usage[1] + (int) usage[3]) * 1e3;
    }

    private static Duration ownTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
