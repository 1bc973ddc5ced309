package dev.gridgames.bench.run;

import dev.gridgames.bench.data.RunInfo.Machine;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.hardware.HardwareAbstractionLayer;

/** The machine that a run is on, and how busy others keep it. */
public final class Host {
    private static final Duration SAMPLE = Duration.ofMillis(100);

    private final HardwareAbstractionLayer hardware = new SystemInfo().getHardware();
    private final DoubleSummaryStatistics otherLoad = new DoubleSummaryStatistics();

    public Machine machine() {
        CentralProcessor.ProcessorIdentifier cpu = hardware.getProcessor().getProcessorIdentifier();
        return new Machine(
                (cpu.getName().isBlank() ? cpu.getVendor() + " " + cpu.getModel() : cpu.getName()).strip(),
                Runtime.getRuntime().availableProcessors(),
                Math.round(hardware.getMemory().getTotal() / (double) (1 << 30)),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    }

    /** Returns the mean number of cores that other programs were using. */
    public double otherLoad() {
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
