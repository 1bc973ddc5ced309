package dev.gridgames.bench.report;

import static dev.gridgames.bench.data.JmhFixtures.FAULTS;
import static dev.gridgames.bench.data.JmhFixtures.row;
import static dev.gridgames.bench.data.JmhFixtures.run;
import static dev.gridgames.bench.data.JmhFixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @Test
    void ranksFastestFirstWithTheYardstickLast() {
        assertThat(markdown(run(
                        steady("dots/snake-9x9/slow", 3000),
                        steady("dots/snake-9x9/decomposition", 50),
                        steady("dots/snake-9x9/quick", 100))))
                .contains(
                        "| snake-9x9 | 100 ns | 3 us (30x) |", "It leads clearly by 30x (over slow on dots/snake-9x9).")
                .containsSubsequence(
                        "| quick | 100 ns | - | - | least time |",
                        "| slow | 3 us | 30x | 30x to 30x | slower |",
                        "| decomposition | 50 ns | 0.50x |");
    }

    @Test
    void neitherOneForkNorAnOutlierMakesALeadOrATie() {
        for (SavedRun noisy : List.of(
                run(row("dots/w/one", 100), row("dots/w/two", 300)),
                run(row("dots/w/one", 100, 100, 100), row("dots/w/two", 101, 99, 4500)))) {
            assertThat(markdown(noisy))
                    .contains("| unclear |", "None of its leads is clear")
                    .doesNotContain("| tie |");
        }
    }

    @Test
    void aTimelineNamesTheCommitAtEachStep() {
        List<Run.ContenderInfo> steps = List.of(
                new Run.ContenderInfo("dots", "b", "The commit is b.", "", "a"),
                new Run.ContenderInfo("dots", "c", "It is a solver. The commit is c, \"Oops\".", "", "b"),
                new Run.ContenderInfo("dots", "d", "The commit is d.", "", "c"));
        Run run = run(
                        Run.Purpose.VERSUS,
                        "a",
                        0,
                        steps,
                        steady("dots/w/a", 100),
                        steady("dots/w/b", 101),
                        steady("dots/w/c", 202),
                        steady("dots/w/d", 203))
                .run();
        assertThat(Findings.of(run, Ranking.of(run)))
                .containsExactly(
                        "On dots/w, c is slower than b: it takes 2.00x as long (2.00x to 2.00x). The commit is c, \"Oops\".",
                        "On dots/w, 2 commits made no change that the forks could show.");
    }

    @Test
    void theCauseIsTheMethodThatGrewAndNotTheHottest() {
        Profile before =
                new Profile("dots/w", "s (baseline)", Map.of("A.hot", 0.9, "B.edited", 0.1), Map.of(), 100, null, "");
        Profile after = new Profile("dots/w", "s", Map.of("A.hot", 0.6, "B.edited", 0.4), Map.of(), 150, null, "");
        assertThat(HeadToHead.causes(List.of(before, after)))
                .singleElement()
                .asString()
                .contains("B.edited: 60 ns an operation in s, against 10 ns");
    }

    @Test
    void theExponentIsFittedToTheThreeLargestSquareSizes() {
        SavedRun saved = run(
                steady("parity/f-2x2/quadratic", 5000),
                steady("parity/f-100x100/quadratic", 1e8),
                steady("parity/f-10x10/quadratic", 1e4),
                steady("parity/f-1000x1000/quadratic", 1e12),
                steady("parity/f-3000x4000/quadratic", 1));
        assertThat(markdown(saved)).contains("| quadratic | 2.00 | 10x10, 100x100, 1000x1000 |");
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
        SavedRun run = SavedRun.read(Path.of("src/test/resources/format-1"));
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
        SavedRun before = run(steady("dots/w/same", 100), steady("dots/w/worse", 100), steady("dots/w/gone", 1));
        SavedRun after =
                run(Run.Purpose.VERIFY, "b", 0, List.of(), steady("dots/w/same", 104), steady("dots/w/worse", 200));
        assertThat(Comparison.markdown(before, after, 10))
                .containsSubsequence(
                        "only in the old run 1; slower 1; tie 1.",
                        "The machines differ",
                        "| dots/w/same | tie |",
                        "| dots/w/worse | slower | 100 ns | 200 ns | 2.00x |");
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
                        SavedRun.read(FAULTS.resolve(before + ".json")),
                        SavedRun.read(FAULTS.resolve(after + ".json")),
                        10))
                .contains(summary, figures);
    }

    @Test
    void secondaryScoresAreShown() throws IOException {
        assertThat(markdown(SavedRun.read(FAULTS.resolve("group.json")))).contains("put 50 ns/op, take 152 ns/op");
    }

    @Test
    void theDocsShowTheSavedRunsWhichHoldNoPath() throws IOException {
        new Figures(Path.of(""))
                .pages()
                .forEach((page, text) -> assertThat(page)
                        .content()
                        .contains("written by the readme command")
                        .isEqualTo(text));
        for (Path file : Stream.concat(
                        Disk.files(Path.of(Figures.REFERENCE)).stream(), Disk.files(Path.of("results/races")).stream())
                .toList()) {
            assertThat(Pattern.compile("[\"=' ]/\\w+/\\w")
                            .matcher(Files.readString(file))
                            .results()
                            .map(MatchResult::group))
                    .as("%s", file)
                    .isEmpty();
        }
    }

    private static String markdown(SavedRun run) {
        return new Report(run).page().markdown();
    }

    private static String everyOutput(SavedRun run) {
        Report report = new Report(run);
        return report.page().html() + report.page().markdown() + report.console();
    }
}
