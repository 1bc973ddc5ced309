package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.maintain.Calibration;
import dev.gridgames.bench.maintain.Calibration.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The README's test shows the rates that the docs give. This one holds the rule to the rates that it must reach. */
class CalibrationTest {
    @Test
    void theRuleCatchesASlowdownOnEverySolversRowOfAnIdleMachine() throws IOException {
        List<Recorded> rows =
                Disk.read(Path.of(Calibration.FILE), Calibration.class).idle();
        assertThat(Calibration.caught(rows.stream().filter(Recorded::rival), 1.08, 200))
                .isNotEmpty()
                .allSatisfy((row, share) -> assertThat(share).as(row).isGreaterThanOrEqualTo(0.95));
    }
}
