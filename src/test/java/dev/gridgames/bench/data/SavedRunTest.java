package dev.gridgames.bench.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gridgames.bench.gate.Baseline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The folders hold files as each format wrote them. Every later release must open them whole, so never regenerate them. */
class SavedRunTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");
    private static final Path FORMAT_2 = Path.of("src/test/resources/format-2");

    @TempDir
    Path folder;

    @Test
    void whatWasStoredLosesNothingWhenRead() throws IOException {
        assertReadsWhole(FORMAT_1.resolve(SavedRun.RUN), Format1.class);
        assertReadsWhole(FORMAT_1.resolve(SavedRun.GATE), GateResult.class);
        assertReadsWhole(FORMAT_1.resolve("baseline.json"), Baseline.class);
        assertReadsWhole(FORMAT_2.resolve(SavedRun.RUN), Run.class);
        assertReadsWhole(FORMAT_2.resolve(SavedRun.GATE), GateResult.class);
    }

    @Test
    void format1MigratesWithEveryRowAndItsLoadUnknown() throws IOException {
        SavedRun saved = SavedRun.read(FORMAT_1);
        Run run = saved.run();
        assertThat(saved.foreign()).isEmpty();
        assertThat(run.rows())
                .filteredOn(Row::isTimed)
                .hasSameSizeAs(JmhJson.parse(Files.readString(FORMAT_1.resolve(SavedRun.JMH)), ""));
        assertThat(run.rows())
                .map(Row::name)
                .contains(
                        "dots/most-states-20x20/table-dp",
                        "dots/most-states-20x20/decomposition",
                        "dots/random-20x20-text/closed-form",
                        "parity/last-column-cut-8x8/floor");
        assertThat(run.rows()).map(Row::refusal).contains("found 440 undrawn edges, expected at most 26");
        assertThat(run.rows().get(0).forks().get(0).iterations())
                .containsExactly(3464.190538719375, 3563.7180937566286, 3461.485836269992);
        assertThat(run.workload("dots/most-states-20x20").orElseThrow().states())
                .isEqualTo(3362);
        assertThat(run.workload("dots/random-20x20-text").orElseThrow().textBytes())
                .isPositive();
        assertThat(run.contender(run.rows().get(0)).orElseThrow().cost()).isEqualTo("O(NM + chains x loops)");
        assertThat(List.of(run.date(), run.revision())).containsExactly("2027-01-02T10:41:09Z", "85282d7180");
        assertThat(run.otherLoad()).isNull();
        assertThat(saved.gate().orElseThrow().benchmarks()).hasSize(1);
    }

    @Test
    void aCrashInFormat1StaysAFailure() throws IOException {
        Disk.copyTree(FORMAT_1, folder);
        Path info = folder.resolve(SavedRun.RUN);
        Files.writeString(
                info, Files.readString(info).replace("\"crashes\": []", "\"crashes\": [\"dots/w/s crashed: boom\"]"));
        assertThat(SavedRun.read(folder).run().failures())
                .extracting(Row::name, Row::failure)
                .containsExactly(tuple("dots/w/s", "it crashed: boom"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run.json  | {"format":1}                 | damaged: it lacks the field 'date'
            run.json  | {"format":2}                 | damaged: it lacks the field 'purpose'
            run.json  | {"format":2,"rows":7}        | damaged
            gate.json | {"format":1}                 | damaged: it lacks the field 'summary'
            run.json  | {"format":99}                | format 99 needs a later gridgames
            run.json  | {"format":"new"}             | not a file that gridgames wrote
            run.json  | {"format":1                  | damaged JSON
            """)
    void aDamagedFileGetsOneLineThatNamesIt(String name, String text, String problem) throws IOException {
        Disk.copyTree(FORMAT_1, folder);
        Path file = Files.writeString(folder.resolve(name), text);
        assertThatThrownBy(() -> SavedRun.read(folder))
                .isInstanceOf(BenchException.class)
                .hasMessageStartingWith(file + ": " + problem)
                .hasMessageNotContaining("\n");
    }

    private static void assertReadsWhole(Path file, Class<?> type) throws IOException {
        assertThat(Disk.JSON.toJson(Disk.read(file, type)))
                .isEqualTo(Files.readString(file).strip());
    }
}
