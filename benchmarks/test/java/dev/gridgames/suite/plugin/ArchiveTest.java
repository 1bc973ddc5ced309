package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.gate.Baseline;
import dev.gridgames.suite.Roster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The folders hold files as each format wrote them. Every later release must open them whole, so never regenerate them. */
class ArchiveTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");
    private static final Path FORMAT_2 = Path.of("src/test/resources/format-2");

    @TempDir
    Path folder;

    /** No report draws a workload's first board. Each row now has the gate's tolerance, and a cost is part of what a contender is about. */
    @ParameterizedTest
    @CsvSource({
        "format-1,gate.json",
        "format-2,run.json",
        "format-2,gate.json",
        "format-3,run.json",
        "format-3,gate.json"
    })
    void whatWasStoredLosesNothingWhenRead(String format, String name) throws IOException {
        Path stored = FORMAT_1.resolveSibling(format);
        assertHolds(
                JsonParser.parseString(Archive.files(Archive.read(stored)).get(name)),
                JsonParser.parseString(Files.readString(stored.resolve(name))),
                name);
    }

    @Test
    void format2GainsWhatLaterFormatsState() throws IOException {
        Run run = Archive.read(FORMAT_2);
        assertThat(run.contenders)
                .extracting(Run.ContenderInfo::label, Run.ContenderInfo::role)
                .contains(tuple("command", Roster.Role.ALONE), tuple("closed-form", Roster.Role.RIVAL));
        assertThat(run.contenders).anyMatch(info -> info.about().matches(".+ It takes .+ It claims O.+"));
        assertThat(run.gate.compared()).isTrue();
        assertThat(run.gate.benchmarks().get(0).tolerance).isEqualTo(10);
        assertThat(Disk.read(FORMAT_1.resolve("baseline.json"), Baseline.Accepted.class)
                        .commit())
                .startsWith("85282d7180");
    }

    @Test
    void format1MigratesWithEveryRowAndItsLoadUnknown() throws IOException {
        Run run = Archive.read(FORMAT_1);
        assertThat(run.rows)
                .filteredOn(Row::isTimed)
                .hasSameSizeAs(JmhJson.parse(Files.readString(FORMAT_1.resolve(Archive.JMH)), ""));
        assertThat(run.rows)
                .map(Row::name)
                .contains(
                        "dots/most-states-20x20/table-dp",
                        "dots/most-states-20x20/decomposition",
                        "dots/random-20x20-text/reader-and-solver",
                        "parity/last-column-cut-8x8/floor");
        assertThat(run.rows).map(row -> row.refusal).contains("found 440 undrawn edges, expected at most 26");
        assertThat(run.rows.get(0).forks.get(0).iterations())
                .containsExactly(3464.190538719375, 3563.7180937566286, 3461.485836269992);
        assertThat(run.workload(new Row("dots/most-states-20x20", "")).states()).isEqualTo(3362);
        assertThat(run.workload(new Row("dots/random-20x20-text", "")).textBytes())
                .isPositive();
        assertThat(run.contender(run.rows.get(0)).about()).contains("O(NM + chains x loops)");
        assertThat(List.of(run.date, run.revision)).containsExactly("2027-01-02T10:41:09Z", "85282d7180");
        assertThat(run.otherLoad).isNull();
        assertThat(run.gate.benchmarks()).hasSize(1);
    }

    @Test
    void aCrashInFormat1StaysAFailure() throws IOException {
        Disk.copyTree(FORMAT_1, folder);
        Path info = folder.resolve(Archive.RUN);
        Files.writeString(
                info, Files.readString(info).replace("\"crashes\": []", "\"crashes\": [\"dots/w/s crashed: boom\"]"));
        assertThat(Archive.read(folder).failures())
                .extracting(Row::name, row -> row.failure)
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
        assertThatThrownBy(() -> Archive.read(folder))
                .isInstanceOf(BenchException.class)
                .hasMessageStartingWith(file + ": " + problem)
                .hasMessageNotContaining("\n");
    }

    private static void assertHolds(JsonElement read, JsonElement stored, String path) {
        if (stored instanceof JsonObject object) {
            object.keySet().stream()
                    .filter(key -> !key.matches("sample|cost|about") && !(path + key).equals("gate.jsontolerance"))
                    .forEach(key -> assertHolds(read.getAsJsonObject().get(key), object.get(key), path + "/" + key));
        } else if (stored instanceof JsonArray list) {
            assertThat(read.getAsJsonArray()).as(path).hasSameSizeAs(list);
            IntStream.range(0, list.size())
                    .forEach(index -> assertHolds(read.getAsJsonArray().get(index), list.get(index), path));
        } else if (path.matches("run.json/rows/(nanoseconds|low|high)")) {
            assertThat(read.getAsDouble())
                    .as(path)
                    .isCloseTo(stored.getAsDouble(), within(1e-6 * stored.getAsDouble()));
        } else {
            assertThat(read).as(path).isEqualTo(stored);
        }
    }
}
