package dev.gridgames.bench.report;

import static dev.gridgames.bench.data.JmhFixtures.FAULTS;
import static dev.gridgames.bench.data.JmhFixtures.build;
import static dev.gridgames.bench.data.JmhFixtures.row;
import static dev.gridgames.bench.data.JmhFixtures.run;
import static dev.gridgames.bench.data.JmhFixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhFixtures;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @Test
    void theFastestComesFirstWithItsLeadAndEachThroughput() {
        Run run = run(
                steady("demo/snake-9x9/slow", 3000),
                steady("demo/snake-9x9/bare", 50),
                steady("demo/snake-9x9/quick", 100));
        assertThat(markdown(run))
                .contains(
                        "| snake-9x9 | 100 ns (10M/s) | 3 us (30x, 333k/s) |",
                        "quick is clearly the fastest on 1 of 1 workload, where the next best takes 30x as long.",
                        "| for scale |");
        assertThat(wins(run)).containsExactly("100 ns");
    }

    @Test
    void noSolverWinsWhereAFasterOneWasLeftOut() {
        Row[] rows = {
            steady("demo/a/best", 1),
            steady("demo/a/fair", 10),
            steady("demo/b/fair", 20),
            steady("demo/b/poor", 90),
            row("demo/b/best")
        };
        assertThat(wins(run(rows))).containsExactly("1 ns", "20 ns");
        assertThat(wins(run(Arrays.copyOf(rows, 4)))).containsExactly("1 ns");
    }

    @Test
    void neitherOneForkNorAnOutlierMakesALeadOrATie() {
        for (Run noisy : List.of(
                run(row("demo/w/one", 100), row("demo/w/two", 300)),
                run(row("demo/w/one", 100, 100, 100), row("demo/w/two", 101, 99, 4500)))) {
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
                        steady("demo/w/a", 100),
                        steady("demo/w/b", 101),
                        steady("demo/w/c", 202),
                        steady("demo/w/d", 203)))
                .containsExactly(
                        "c is slower than b on demo/w: it takes 2.00x as long. The commit is c.",
                        "d is slower than a on demo/w: it takes 2.03x as long.",
                        "Taken one at a time, 2 commits made no change that the forks could show.");
        assertThat(findings(
                        steps,
                        steady("demo/w/a", 100),
                        steady("demo/w/b", 103),
                        steady("demo/w/c", 106),
                        steady("demo/w/d", 109)))
                .first()
                .isEqualTo("d is slower than a on demo/w: it takes 1.09x as long.");
    }

    @Test
    void eachContenderIsAlsoSetAgainstItsOlderSelf() {
        assertThat(findings(
                        List.of(build("a0", ""), build("a", "a0"), build("b0", ""), build("b", "b0")),
                        steady("demo/w/a0", 100),
                        steady("demo/w/a", 100),
                        steady("demo/w/b0", 10),
                        steady("demo/w/b", 20)))
                .anyMatch(finding -> finding.startsWith("b is slower than b0"))
                .anyMatch(finding -> finding.startsWith("a ties with a0"));
    }

    @Test
    void aContestOverManySizesHasOneFindingAndAChartInOrderOfSize() {
        Row[] rows = Stream.of(20, 4, 60, 40)
                .flatMap(side -> Stream.of(
                        steady("demo/f-" + side + "x" + side + "/a", side),
                        steady("demo/f-" + side + "x" + side + "/b", side * side)))
                .toArray(Row[]::new);
        assertThat(findings(List.of(), rows))
                .containsExactly("b is slower than a on all 4 workloads: it takes 4.00x to 60x as long.");
        assertThat(new Report(run(Run.Purpose.VERSUS, "a", 0, List.of(), rows))
                        .page("demo")
                        .html())
                .containsSubsequence("<svg", ">b</text>", ">a</text>", "f-4x4", "f-20x20", "f-40x40", "f-60x60");
    }

    @Test
    void aNameIsNoFormulaInTheCsv() throws IOException {
        assertThat(csv(run(steady("demo/w/=cmd|'x',\"y\"", 1), steady("demo/w/@a", 1))))
                .map(line -> line.get("contender"))
                .containsExactly("'=cmd|'x',\"y\"", "'@a");
    }

    @Test
    void theCauseIsTheMethodThatGrewAndNotTheHottest() {
        Profile before =
                new Profile("demo/w", "s (baseline)", Map.of("A.hot", 0.9, "B.edited", 0.1), Map.of(), 100, null, "");
        Profile after = new Profile("demo/w", "s", Map.of("A.hot", 0.6, "B.edited", 0.4), Map.of(), 150, null, "");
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
                new Report(run(steady("demo/<u>\"-2x2/one", 1), steady("demo/<u>\"-2x2/<script>|*b*[a](b)\n# c", 2)));
        assertThat(report.page("demo").html()).doesNotContain("<script", "<u>").contains("&lt;script&gt;");
        assertThat(report.page("demo").markdown()).contains("| \\<script\\>\\|\\*b\\*\\[a\\](b) \\# c |");
    }

    @Test
    void aBusyMachineIsMarked() {
        assertThat(Findings.warnings(run(Run.Purpose.VERIFY, "a", 0.1, List.of(), steady("demo/w/one", 1))))
                .isEmpty();
        assertThat(Findings.warnings(run(Run.Purpose.VERIFY, "a", 0.9, List.of(), steady("demo/w/one", 1))))
                .singleElement()
                .asString()
                .contains("busy");
    }

    @Test
    void aComparisonHasAToleranceAndItsSummaryFirst() {
        Run before = run(steady("demo/w/same", 100), steady("demo/w/worse", 100), steady("demo/w/gone", 1));
        Run after = run(Run.Purpose.VERIFY, "b", 0, List.of(), steady("demo/w/same", 104), steady("demo/w/worse", 200));
        assertThat(Comparison.markdown(before, after, 10))
                .containsSubsequence(
                        "slower 1; tie 1.",
                        "The machines differ",
                        "| demo/w/same | tie |",
                        "| demo/w/worse | slower | 100 ns | 200 ns | 2.00x |",
                        "Timed only in the old run: demo/w/gone.");
        Row flagged = steady("demo/w/same", 300);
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
                        Archive.read(FAULTS.resolve(before + ".json"), JmhFixtures.PLAIN),
                        Archive.read(FAULTS.resolve(after + ".json"), JmhFixtures.PLAIN),
                        10))
                .contains(summary, figures);
    }

    @Test
    void secondaryScoresStandUnderTheirRowInTheOpen() throws IOException {
        assertThat(open(Archive.read(FAULTS.resolve("group.json"), JmhFixtures.PLAIN)))
                .contains("|\n| put 50 ns/op, take 152 ns/op |");
    }

    @Test
    void theOpenPageSetsOutEachStrategyWithItsIdeaCostGrowthAndBytes() {
        List<Row> rows = new ArrayList<>(List.of(row("demo/f-20x20/naive")));
        for (int side : List.of(2, 20, 200)) {
            Row slow = new Row("demo/f-" + side + "x" + side, "slow");
            Stream.of(0.99, 1.0, 1.01)
                    .forEach(noise -> slow.forks.add(
                            new Fork(List.of(noise * Math.pow(side, 4)), null, null, 5e3, 0.002, null, null)));
            rows.addAll(List.of(slow, steady("demo/f-" + side + "x" + side + "/quick", side * side)));
        }
        rows.add(steady("demo/other/reader", 7));
        List<Run.ContenderInfo> contenders = List.of(
                new Run.ContenderInfo("demo", "slow", Role.RIVAL, "", "", "", "tries all", "O(n^2)"),
                new Run.ContenderInfo("demo", "reader", Role.ALONE, "", ""));
        Run run = run(Run.Purpose.VERIFY, "a", 0, contenders, rows.toArray(Row[]::new));
        run.featured.add("demo/f-20x20");
        run.pair = new Run.Pair("One against the other", "demo/f", List.of("slow", "quick"), "");
        assertThat(open(run))
                .containsSubsequence(
                        "| quick | 400 ns | 2.5M/s | - | n^1.0 |",
                        "| slow | 160 us (400x) | 6.25k/s | 5 kB | n^2.0 | tries all | O(n^2) |",
                        "| naive | refuses |",
                        "## One against the other",
                        "clearly slower at 3 of 3 sizes.",
                        "| 160 us | 400 ns | 5 kB | 2 |")
                .doesNotContain("demo/other");
    }

    @Test
    void aContenderThatTakesMoreWorkloadsDoesNotStandBeforeOneThatBeatsIt() {
        Run run = run(
                steady("demo/a/wide", 20),
                steady("demo/a/narrow", 10),
                steady("demo/b/wide", 20),
                steady("demo/b/poor", 90),
                steady("demo/c/wide", 20),
                steady("demo/c/poor", 90),
                steady("demo/a/poor", 90));
        assertThat(markdown(run)).contains("| Workload | narrow | wide | poor |");
    }

    @Test
    void aCellsRateIsOfTheSameOperationAsItsTime() {
        Run run = run(steady("demo/w/one", 2e6));
        run.workloads.add(new Run.WorkloadInfo("demo/w", "", "One operation solves 4.", 4, 0, 0, 0, 0));
        assertThat(markdown(run)).contains("| w (4 cases) | 2 ms (500/s) |");
    }

    @Test
    void aNumericParameterGetsAChartInItsOrderWithErrorBars() {
        Row[] rows = Stream.of("100", "10", "1000")
                .map(size -> {
                    Row row = steady("Sort/size=" + size + "/merge", Double.parseDouble(size));
                    row.jmh = new Row.Jmh("Sort.merge", "avgt", 1, "ns/op", 1, Map.of("size", size), List.of(), null);
                    return row;
                })
                .toArray(Row[]::new);
        assertThat(new Report(run(rows)).page("demo").html())
                .containsSubsequence(
                        "Time against size",
                        ">10</text>",
                        ">100</text>",
                        ">1000</text>",
                        "class='bar'",
                        ">merge</text>");
    }

    @Test
    void eachOfTwoWorkloadsHasItsOwnVerdictAndInterval() {
        Run run = run(
                Run.Purpose.VERSUS,
                "a",
                0,
                List.of(),
                steady("demo/v/a", 100),
                steady("demo/v/b", 200),
                steady("demo/w/a", 100),
                steady("demo/w/b", 100));
        assertThat(new Report(run).console())
                .contains(
                        "b is slower than a on demo/v: it takes 2.00x as long (1.9",
                        "b ties with a on demo/w: it takes 1.00x as long (0.9");
    }

    @Test
    void eachProfileIsExplainedAgainstTheFirstAsTheVerdictsAre() {
        Run run = run();
        Stream.of(200, 100, 400)
                .forEach(nanos -> run.profiles.add(
                        new Profile("demo/w", "s" + nanos, Map.of("A.run", 1.0), Map.of(), nanos, null, "")));
        assertThat(HeadToHead.causes(run)).hasSize(2).allMatch(cause -> cause.contains("in s200"));
    }

    @Test
    void aComparisonNamesARowThatCrashedAsFailed() {
        Row crashed = steady("demo/w/b", 1);
        crashed.failure = "it crashed: boom";
        assertThat(Comparison.markdown(
                        run(steady("demo/w/a", 1), steady("demo/w/b", 1)), run(steady("demo/w/a", 1), crashed), 10))
                .contains("demo/w/b FAILED in the new run: it crashed: boom")
                .doesNotContain("Timed only");
    }

    private static String open(Run run) {
        return markdown(run).replaceAll("(?s)<details>.*?</details>", "");
    }

    private static List<String> findings(List<Run.ContenderInfo> builds, Row... rows) {
        return Findings.of(run(Run.Purpose.VERSUS, "a", 0, builds, rows)).stream()
                .map(finding -> finding.replaceAll(" \\(.*\\)", ""))
                .toList();
    }

    private static List<String> wins(Run run) {
        return Pattern.compile("class=\"win\">([^<]*)")
                .matcher(new Report(run).page("demo").html())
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
        return new Report(run).page("demo").markdown();
    }
}
