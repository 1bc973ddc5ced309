package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Run;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.hardware.HardwareAbstractionLayer;
import oshi.util.GlobalConfig;

/** The machine that a run is on, and how busy others keep it. */
public final class Machine {
    private static final Duration SAMPLE = Duration.ofMillis(100);

    private final HardwareAbstractionLayer hardware;
    private final DoubleSummaryStatistics otherLoad = new DoubleSummaryStatistics();

    public Machine() {
        // OSHI would answer a second reading of the CPU's counters from a cache that outlasts the sample.
        GlobalConfig.set(GlobalConfig.OSHI_UTIL_MEMOIZER_EXPIRATION, 0);
        hardware = new SystemInfo().getHardware();
    }

    public Run.Machine description() {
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

    private static Duration ownTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
