package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.maintain.Calibration;
import dev.gridgames.bench.maintain.Calibration.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The README's test shows the rates that the docs give. This one holds the rule to the rates that it must reach. */
class CalibrationTest {
    @Test
    void theRuleCatchesASlowdownOnEveryRowOfAnIdleMachine() throws IOException {
        List<Recorded> rows =
                Disk.read(Path.of(Calibration.FILE), Calibration.class).idle();
        assertThat(hardest(rows.stream().filter(row -> row.tolerance() == 5), 1.08, 0))
                .isGreaterThanOrEqualTo(0.95);
        assertThat(hardest(rows.stream().filter(row -> row.tolerance() == 10), 1.15, 0))
                .isGreaterThanOrEqualTo(0.95);
        assertThat(hardest(rows.stream().filter(Recorded::solver), 1.05, 3)).isGreaterThanOrEqualTo(0.95);
    }

    private static double hardest(Stream<Recorded> rows, double slowdown, double tolerance) {
        return Calibration.caught(rows, slowdown, tolerance, 200).getMin();
    }
}
