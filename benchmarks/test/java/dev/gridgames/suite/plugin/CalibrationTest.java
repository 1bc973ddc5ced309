package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.maintain.Calibration;
import dev.gridgames.bench.maintain.Calibration.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The README's test shows the rates that the docs give. This one holds the rule to the rates that it must reach. */
class CalibrationTest {
    @Test
    void onAnIdleMachineTheRuleMissesEightPercentOnlyWhereTheDocsSay() throws IOException {
        List<Recorded> rows =
                Disk.read(Path.of(Calibration.FILE), Calibration.class).idle();
        Map<String, Double> caught = Calibration.caught(rows.stream().filter(Recorded::rival), 1.08, 200);
        assertThat(caught.keySet().stream().filter(row -> caught.get(row) < 0.95))
                .containsExactlyInAnyOrder(
                        "parity/last-column-cut-8x8/subgrid-search",
                        "dots/most-states-20x20/closed-form",
                        "dots/random-20x20/packed-memo");
    }
}
