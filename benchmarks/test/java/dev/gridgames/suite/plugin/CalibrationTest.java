package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.maintain.Calibration;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The README's test shows the rates that the docs give. This one holds the rule to the rates that it must reach. */
class CalibrationTest {
    private final Calibration recorded;

    CalibrationTest() throws IOException {
        recorded = Disk.read(Path.of(Calibration.FILE), Calibration.class);
    }

    @Test
    void onAnIdleMachineIdenticalCodeFailsAtMostOneRunInAThousand() {
        assertThat(Calibration.falseAlarms(recorded.idle(), 4000)).isLessThanOrEqualTo(0.001);
    }

    /** The docs name the rows that fall short. */
    @Test
    void onAnIdleMachineNearlyEveryRowCatchesEightPercent() {
        assertThat(Calibration.caught(recorded.idle(), 1.08, 200).values())
                .hasSizeGreaterThan(40)
                .filteredOn(share -> share < 0.95)
                .hasSizeLessThanOrEqualTo(3);
    }

    @Test
    void onABusyMachineNoRowMissesTwiceTheTime() {
        assertThat(Calibration.caught(recorded.busy(), 2, 200).values()).containsOnly(1.0);
    }
}
