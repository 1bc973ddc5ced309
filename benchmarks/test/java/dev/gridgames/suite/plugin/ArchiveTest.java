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
import dev.gridgames.bench.data.Naming;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.gate.Accepted;
import dev.gridgames.bench.report.Output;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The folders hold files as each format wrote them. Every later release must open them whole, so never regenerate them. */
class ArchiveTest {
    private static final Path FORMAT_1 = Path.of("benchmarks/test/resources/format-1");
    private static final Path FORMAT_2 = Path.of("benchmarks/test/resources/format-2");

    private static final Naming SUITES = new GameSuites();

    private static final Map<String, String> RENAMED = Map.of("game", "group", "duel", "pair");

    @TempDir
    Path folder;

    /** No report draws a workload's first board. Each row now has the gate's tolerance, and a cost is part of what a contender is about. */
    @ParameterizedTest
    @CsvSource({
        "format-1,gate.json",
        "format-2,run.json",
        "format-2,gate.json",
        "format-3,run.json",
        "format-3,gate.json",
        "format-4,run.json",
        "format-4,gate.json"
    })
    void whatWasStoredLosesNothingWhenRead(String format, String name) throws IOException {
        Path stored = FORMAT_1.resolveSibling(format);
        assertHolds(
                JsonParser.parseString(
                        Archive.files(Archive.read(stored, SUITES)).get(name)),
                JsonParser.parseString(Files.readString(stored.resolve(name))),
                name);
    }

    @Test
    void format2GainsWhatLaterFormatsState() throws IOException {
        Run run = Archive.read(FORMAT_2, SUITES);
        assertThat(run.contenders)
                .extracting(Run.ContenderInfo::label, Run.ContenderInfo::role)
                .contains(tuple("command", Role.ALONE), tuple("closed-form", Role.RIVAL));
        assertThat(run.contenders).anyMatch(info -> info.about().matches(".+ It takes .+ It claims O.+"));
        assertThat(run.gate.compared()).isTrue();
        assertThat(run.gate.benchmarks().get(0).tolerance).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"format-1,85282d7180", "format-3,42258f4751"})
    void anOldBaselineOpensAsItIs(String format, String commit) throws IOException {
        assertThat(Disk.read(FORMAT_1.resolveSibling(format).resolve("baseline.json"), Accepted.class)
                        .commit())
                .startsWith(commit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-2", "format-3", "format-4"})
    void everyFormatRendersTheSameInEveryLocaleAndItsCsvAgrees(String format) throws IOException {
        Path stored = FORMAT_1.resolveSibling(format);
        String report = render(stored);
        Locale original = Locale.getDefault();
        try {
            for (String language : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                assertThat(render(stored)).isEqualTo(report);
            }
        } finally {
            Locale.setDefault(original);
        }
        List<CSVRecord> lines = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Files.readString(folder.resolve("results.csv"))))
                .getRecords();
        assertThat(lines)
                .map(line -> line.get("row"))
                .containsExactlyInAnyOrderElementsOf(Archive.read(stored, SUITES).rows.stream()
                        .map(Row::name)
                        .toList());
        assertThat(lines)
                .filteredOn(line -> !line.get("low").isEmpty())
                .isNotEmpty()
                .allSatisfy(line -> {
                    List<String> times = Stream.of("nanoseconds", "low", "high")
                            .map(column -> Numbers.time(Double.valueOf(line.get(column))))
                            .toList();
                    assertThat(report)
                            .contains("| " + line.get("row") + " | " + times.get(0) + " | " + times.get(1) + " to "
                                    + times.get(2) + " |");
                    assertThat(Double.parseDouble(line.get("operations_per_second"))
                                    * Double.parseDouble(line.get("nanoseconds")))
                            .isCloseTo(1e9, within(100.0));
                });
    }

    private String render(Path stored) throws IOException {
        Output.render(Archive.read(stored, SUITES), "gridgames", stored, folder);
        return Files.readString(folder.resolve("report.md")) + Files.readString(folder.resolve("report.html"));
    }

    @Test
    void format1MigratesWithEveryRowAndItsLoadUnknown() throws IOException {
        Run run = Archive.read(FORMAT_1, SUITES);
        assertThat(run.rows)
                .filteredOn(Row::isTimed)
                .hasSameSizeAs(JmhJson.parse(Files.readString(FORMAT_1.resolve(Archive.JMH)), "", SUITES));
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
        assertThat(Archive.read(folder, SUITES).failures())
                .extracting(Row::name, row -> row.failure)
                .containsExactly(tuple("dots/w/s", "it crashed: boom"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run.json  | {"format":1}                 | damaged: it lacks the field 'date'
            run.json  | {"format":2}                 | damaged: it lacks the field 'purpose'
            run.json  | {"format":2,"rows":7}        | damaged
            gate.json | {"format":1}                 | damaged: it lacks the field 'summary'
            run.json  | {"format":99}                | format 99 needs a later version
            run.json  | {"format":"new"}             | not a file that the harness wrote
            run.json  | {"format":1                  | damaged JSON
            """)
    void aDamagedFileGetsOneLineThatNamesIt(String name, String text, String problem) throws IOException {
        Disk.copyTree(FORMAT_1, folder);
        Path file = Files.writeString(folder.resolve(name), text);
        assertThatThrownBy(() -> Archive.read(folder, SUITES))
                .isInstanceOf(BenchException.class)
                .hasMessageStartingWith(file + ": " + problem)
                .hasMessageNotContaining("\n");
    }

    private static void assertHolds(JsonElement read, JsonElement stored, String path) {
        if (stored instanceof JsonObject object) {
            object.keySet().stream()
                    .filter(key -> !key.matches("sample|cost|about") && !(path + key).equals("gate.jsontolerance"))
                    .forEach(key -> assertHolds(
                            read.getAsJsonObject().get(RENAMED.getOrDefault(key, key)),
                            object.get(key),
                            path + "/" + key));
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
