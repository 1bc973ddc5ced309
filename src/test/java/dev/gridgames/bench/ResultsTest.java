package dev.gridgames.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.RunInfo;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.gate.Baseline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
    /** Files as format 1 wrote them. Every later release must open them whole, so never regenerate them. */
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");

    @TempDir
    Path root;

    @Test
    void whatFormat1StoredLosesNothingWhenRead() throws IOException {
        assertReadsWhole(SavedRun.INFO, RunInfo.class);
        assertReadsWhole(SavedRun.GATE, GateResult.class);
        assertReadsWhole("baseline.json", Baseline.class);
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        Path file = Files.writeString(root.resolve("run.json"), "{\"format\": 99}");
        assertThatThrownBy(() -> Disk.read(file, RunInfo.class))
                .hasMessageContaining("format 99 needs a later gridgames");
    }

    @Test
    void aKeptRunIsWholeAndNeverReplaced() throws IOException {
        SavedRun stored = SavedRun.read(FORMAT_1);
        String console = new Results(root, "mine")
                .publish(
                        Files.readString(FORMAT_1.resolve(SavedRun.JMH)),
                        stored.info().orElseThrow(),
                        stored.gate().orElseThrow());
        assertThat(console)
                .contains("dots/most-states-20x20", "closed-form")
                .endsWith(stored.gate().orElseThrow().summary() + "\n");
        assertThat(root.toFile().list()).containsExactlyInAnyOrder("latest", "mine");
        assertThat(root.resolve("mine").toFile().list())
                .containsExactlyInAnyOrder("jmh.json", "run.json", "gate.json", "report.md", "report.html");
        assertThatThrownBy(() -> new Results(root, "mine")).hasMessageContaining("exists");
        assertThatThrownBy(() -> new Results(root, "../src")).hasMessageContaining("expected letters");
    }

    private static void assertReadsWhole(String name, Class<?> type) throws IOException {
        Path file = FORMAT_1.resolve(name);
        assertThat(Disk.JSON.toJson(Disk.read(file, type)))
                .isEqualTo(Files.readString(file).strip());
    }
}
