package dev.gridgames.bench.report;

import static dev.gridgames.bench.data.JmhFixtures.FAULTS;
import static dev.gridgames.bench.data.JmhFixtures.build;
import static dev.gridgames.bench.data.JmhFixtures.row;
import static dev.gridgames.bench.data.JmhFixtures.run;
import static dev.gridgames.bench.data.JmhFixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    @Test
    void theFastestComesFirstWithItsLeadAndEachThroughput() {
        Run run = run(
                steady("dots/snake-9x9/slow", 3000),
                steady("dots/snake-9x9/decomposition", 50),
                steady("dots/snake-9x9/quick", 100));
        assertThat(markdown(run))
                .contains(
                        "| snake-9x9 | 100 ns (10M/s) | 3 us (30x, 333k/s) |",
                        "quick is clearly the fastest on 1 workload, where the next best takes 30x as long.",
                        "| for scale |");
        assertThat(wins(run)).containsExactly("100 ns");
    }

    @Test
    void aNewBaselineIsOfferedOnlyWhereItWouldPass() {
        Row row = steady("dots/w/a", 100);
        Run run = run(row, steady("dots/w/b", 100));
        run.gate = new GateResult(Disk.FORMAT, false, true, "It failed.", List.of(), List.of("file A.java"));
        assertThat(markdown(run)).contains("If that is intended");
        row.failure = "on case 1, found 'NO', expected 'YES'";
        assertThat(markdown(run)).doesNotContain("If that is intended");
    }

    @Test
    void noSolverWinsWhereAFasterOneWasLeftOut() {
        Row[] rows = {
            steady("dots/a/best", 1),
            steady("dots/a/fair", 10),
            steady("dots/b/fair", 20),
            steady("dots/b/poor", 90),
            row("dots/b/best")
        };
        assertThat(wins(run(rows))).containsExactly("1 ns", "20 ns");
        assertThat(wins(run(Arrays.copyOf(rows, 4)))).containsExactly("1 ns");
    }

    @Test
    void neitherOneForkNorAnOutlierMakesALeadOrATie() {
        for (Run noisy : List.of(
                run(row("dots/w/one", 100), row("dots/w/two", 300)),
                run(row("dots/w/one", 100, 100, 100), row("dots/w/two", 101, 99, 4500)))) {
            assertThat(markdown(noisy))
                    .contains("| unclear |", "no contender has a clear lead")
                    .doesNotContain("| tie |");
            assertThat(wins(noisy)).isEmpty();
        }
    }

    @Test
    void aTimelineNamesTheCommitAtEachStepAndSetsTheLastAgainstTheFirst() {
        List<Run.ContenderInfo> steps = List.of(build("a", ""), build("b", "a"), build("c", "b"), build("d", "c"));
        assertThat(findings(
                        steps,
                        steady("dots/w/a", 100),
                        steady("dots/w/b", 101),
                        steady("dots/w/c", 202),
                        steady("dots/w/d", 203)))
                .containsExactly(
                        "c is slower than b on dots/w: it takes 2.00x as long. The commit is c.",
                        "d is slower than a on dots/w: it takes 2.03x as long.",
                        "Taken one at a time, 2 commits made no change that the forks could show.");
        assertThat(findings(
                        steps,
                        steady("dots/w/a", 100),
                        steady("dots/w/b", 103),
                        steady("dots/w/c", 106),
                        steady("dots/w/d", 109)))
                .first()
                .isEqualTo("d is slower than a on dots/w: it takes 1.09x as long.");
    }

    @Test
    void eachContenderIsAlsoSetAgainstItsOlderSelf() {
        assertThat(findings(
                        List.of(build("a0", ""), build("a", "a0"), build("b0", ""), build("b", "b0")),
                        steady("dots/w/a0", 100),
                        steady("dots/w/a", 100),
                        steady("dots/w/b0", 10),
                        steady("dots/w/b", 20)))
                .anyMatch(finding -> finding.startsWith("b is slower than b0"))
                .anyMatch(finding -> finding.startsWith("a ties with a0"));
    }

    @Test
    void aContestOverManySizesHasOneFindingAndAChartInOrderOfSize() {
        Row[] rows = Stream.of(20, 4, 60, 40)
                .flatMap(side -> Stream.of(
                        steady("dots/f-" + side + "x" + side + "/a", side),
                        steady("dots/f-" + side + "x" + side + "/b", side * side)))
                .toArray(Row[]::new);
        assertThat(findings(List.of(), rows))
                .containsExactly("b is slower than a on all 4 workloads: it takes 4.00x to 60x as long.");
        assertThat(new Report(run(Run.Purpose.VERSUS, "a", 0, List.of(), rows))
                        .page()
                        .html())
                .containsSubsequence("<svg", ">b</text>", ">a</text>", "f-4x4", "f-20x20", "f-40x40", "f-60x60");
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-2", "format-3"})
    void theCsvHasEveryRowWithTheReportsEstimates(String format) throws IOException {
        Run run = Archive.read(Path.of("src/test/resources", format));
        String report = markdown(run);
        List<CSVRecord> lines = csv(run);
        assertThat(lines)
                .map(line -> line.get("row"))
                .containsExactlyInAnyOrderElementsOf(
                        run.rows.stream().map(Row::name).toList());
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

    @Test
    void aNameIsNoFormulaInTheCsv() throws IOException {
        assertThat(csv(run(steady("dots/w/=cmd|'x',\"y\"", 1), steady("dots/w/@a", 1))))
                .map(line -> line.get("contender"))
                .containsExactly("'=cmd|'x',\"y\"", "'@a");
    }

    @Test
    void theCauseIsTheMethodThatGrewAndNotTheHottest() {
        Profile before =
                new Profile("dots/w", "s (baseline)", Map.of("A.hot", 0.9, "B.edited", 0.1), Map.of(), 100, null, "");
        Profile after = new Profile("dots/w", "s", Map.of("A.hot", 0.6, "B.edited", 0.4), Map.of(), 150, null, "");
        Run run = run();
        run.profiles.addAll(List.of(before, after));
        assertThat(HeadToHead.causes(run))
                .singleElement()
                .asString()
                .contains("B.edited: 60 ns an operation in s, against 10 ns");
    }

    @Test
    void usersTextStaysText() {
        Report report =
                new Report(run(steady("dots/<u>\"-2x2/one", 1), steady("dots/<u>\"-2x2/<script>|*b*[a](b)\n# c", 2)));
        assertThat(report.page().html()).doesNotContain("<script", "<u>").contains("&lt;script&gt;");
        assertThat(report.page().markdown()).contains("| \\<script\\>\\|\\*b\\*\\[a\\](b) \\# c |");
    }

    @Test
    void theOutputIsTheSameInEveryLocale() throws IOException {
        Run run = Archive.read(Path.of("src/test/resources/format-1"));
        Locale original = Locale.getDefault();
        String expected = everyOutput(run);
        try {
            for (String language : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                assertThat(everyOutput(run)).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(original);
        }
        assertThat(expected).contains("Load: unknown");
    }

    @Test
    void aBusyMachineIsMarked() {
        assertThat(Findings.warnings(run(Run.Purpose.VERIFY, "a", 0.1, List.of(), steady("dots/w/one", 1))))
                .isEmpty();
        assertThat(Findings.warnings(run(Run.Purpose.VERIFY, "a", 0.9, List.of(), steady("dots/w/one", 1))))
                .singleElement()
                .asString()
                .contains("busy");
    }

    @Test
    void aComparisonHasAToleranceAndItsSummaryFirst() {
        Run before = run(steady("dots/w/same", 100), steady("dots/w/worse", 100), steady("dots/w/gone", 1));
        Run after = run(Run.Purpose.VERIFY, "b", 0, List.of(), steady("dots/w/same", 104), steady("dots/w/worse", 200));
        assertThat(Comparison.markdown(before, after, 10))
                .containsSubsequence(
                        "slower 1; tie 1.",
                        "The machines differ",
                        "| dots/w/same | tie |",
                        "| dots/w/worse | slower | 100 ns | 200 ns | 2.00x |",
                        "Timed only in the old run: dots/w/gone.");
        Row flagged = steady("dots/w/same", 300);
        flagged.flags = "-Xmn32m";
        assertThat(Comparison.markdown(before, run(flagged), 10))
                .containsSubsequence("The flags changed from '' to '-Xmn32m'", "slower");
        assertThat(Comparison.markdown(before, before, 10)).contains("the same kind of machine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            alloc-old ! alloc-new ! tie, allocates more 1. ! | 16 B | 16 kB |
            merged    ! merged    ! : tie 2.               ! UseG1GC | tie | 303 ns | 303 ns |
            batch-1   ! batch-10  ! : tie 1.               ! | 101 ns | 101 ns |
            """)
    void otherPeoplesResultsAreComparedLikeWithLike(String before, String after, String summary, String figures)
            throws IOException {
        assertThat(Comparison.markdown(
                        Archive.read(FAULTS.resolve(before + ".json")),
                        Archive.read(FAULTS.resolve(after + ".json")),
                        10))
                .contains(summary, figures);
    }

    @Test
    void secondaryScoresAreShown() throws IOException {
        assertThat(markdown(Archive.read(FAULTS.resolve("group.json")))).contains("put 50 ns/op, take 152 ns/op");
    }

    private static List<String> findings(List<Run.ContenderInfo> builds, Row... rows) {
        return Findings.of(run(Run.Purpose.VERSUS, "a", 0, builds, rows)).stream()
                .map(finding -> finding.replaceAll(" \\(.*\\)", ""))
                .toList();
    }

    private static List<String> wins(Run run) {
        return Pattern.compile("class=\"win\">([^<]*)")
                .matcher(new Report(run).page().html())
                .results()
                .map(cell -> cell.group(1).strip())
                .toList();
    }

    private static List<CSVRecord> csv(Run run) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Csv.of(run)))
                .getRecords();
    }

    private static String markdown(Run run) {
        return new Report(run).page().markdown();
    }

    private static String everyOutput(Run run) {
        Report report = new Report(run);
        return report.page().html() + report.page().markdown() + report.console();
    }
}
