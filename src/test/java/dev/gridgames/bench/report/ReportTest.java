package dev.gridgames.bench.report;

import static dev.gridgames.bench.data.JmhFixtures.row;
import static dev.gridgames.bench.data.JmhFixtures.rows;
import static dev.gridgames.bench.data.JmhFixtures.run;
import static dev.gridgames.bench.data.JmhFixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridgames.bench.data.RunInfo;
import dev.gridgames.bench.data.SavedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReportTest {
    @Test
    void ranksAcrossUnitsWithTheYardstickLast() {
        Ranking ranking = Ranking.of(rows(List.of(
                        row("dots/snake-9x9/slow", "avgt", "us/op", 2.9, 3, 3.1),
                        steady("dots/snake-9x9/decomposition", 50),
                        steady("dots/snake-9x9/quick", 100))))
                .get(0);
        assertThat(Tables.ranking(ranking, Optional.empty()).cells())
                .containsExactly(
                        List.of("quick", "100 ns", "97.6 ns to 103 ns", "10 M/s", "fastest", "-"),
                        List.of("slow", "3 us", "2.76 us to 3.26 us", "333 k/s", "30x", "-"),
                        List.of("(decomposition)", "50 ns", "48.8 ns to 51.3 ns", "20 M/s", "0.50x", "-"));
    }

    @Test
    void moreThroughputIsFasterAndModesAreRankedApart() {
        List<Ranking> rankings = Ranking.of(rows(List.of(
                row("dots/snake-9x9/few", "thrpt", "ops/s", 10, 11),
                row("dots/snake-9x9/many", "thrpt", "ops/ms", 1, 1.1),
                steady("dots/snake-9x9/few", 1))));
        assertThat(rankings).map(Ranking::title).containsExactly("dots/snake-9x9 (thrpt)", "dots/snake-9x9");
        assertThat(Findings.of(rankings))
                .containsExactly(
                        "dots: many is fastest or tied on 1 of 1 workloads. It leads by 100x (over few on snake-9x9).");
    }

    @Test
    void aDifferenceWithinTheNoiseOfTheForksIsATie() {
        // The iterations of each fork agree exactly, so pooling them would call this a clear win.
        Ranking ranking = Ranking.of(rows(List.of(
                        row("dots/snake-9x9/one", "avgt", "ns/op", 90, 100, 110),
                        row("dots/snake-9x9/two", "avgt", "ns/op", 103, 115, 127))))
                .get(0);
        assertThat(ranking.places()).map(ranking::standing).containsExactly("tie (1.00x)", "tie (1.15x)");
        assertThat(Findings.of(List.of(ranking)).get(0)).endsWith("None of its leads is beyond the noise.");
    }

    @Test
    void theExponentIsFittedToTheLargestSquareSizes() {
        List<Scaling> scalings = Scaling.of(Ranking.of(rows(List.of(
                steady("parity/f-2x2/quadratic", 5000),
                steady("parity/f-100x100/quadratic", 1e8),
                steady("parity/f-10x10/quadratic", 1e4),
                steady("parity/f-1000x1000/quadratic", 1e12),
                steady("parity/f-2x5000000/quadratic", 1),
                steady("parity/f-10x10/floor", 3),
                steady("parity/f-100x100/floor", 300)))));
        assertThat(scalings).hasSize(1);
        assertThat(scalings.get(0).series()).map(Scaling.Series::label).containsExactly("quadratic", "floor");
        assertThat(scalings.get(0).series().get(0).exponent()).isCloseTo(2, within(1e-9));
        assertThat(scalings.get(0).series().get(1).exponent()).isCloseTo(1, within(1e-9));
    }

    @Test
    void namesAndParametersStayText() {
        Map<String, Object> unknown = steady("dots/x/y", 1);
        unknown.put("benchmark", "<script>|*b*");
        unknown.put("params", Map.of("p", "[a](b)\n# c"));
        Report report = new Report(run(List.of(
                unknown, steady("dots/<u>-2x2/one", 1), steady("dots/<u>-2x2/decomposition", 1), hostileSolver())));
        assertThat(Templates.fill("report.html", report))
                .doesNotContain("<script", "<u>", "<1>")
                .contains("&lt;script&gt;", "&lt;1&gt;");
        assertThat(Templates.fill("report.md", report)).contains("| \\<script\\>\\|\\*b\\* | p=\\[a\\](b) \\# c |");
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
    }

    @Test
    void aBusyMachineIsMarked() {
        SavedRun run = run(List.of(steady("dots/snake-9x9/one", 1)));
        assertThat(Findings.warnings(on("a", 0.1, run))).isEmpty();
        assertThat(Findings.warnings(on("a", 0.9, run)))
                .singleElement()
                .asString()
                .contains("busy");
    }

    @Test
    void aComparisonIsUnpairedAndSaysWhenMachinesDiffer() {
        SavedRun before =
                run(List.of(steady("dots/w/same", 100), steady("dots/w/worse", 100), steady("dots/w/gone", 1)));
        SavedRun after =
                run(List.of(steady("dots/w/same", 101), row("dots/w/worse", "avgt", "us/op", 0.199, 0.2, 0.201)));
        assertThat(Comparison.markdown(on("a", 0, before), on("b", 0, after)))
                .contains("Unpaired", "The machines differ", "| dots/w/gone | only in the old run |")
                .containsPattern("dots/w/same .* tie")
                .containsPattern("dots/w/worse \\| 100 ns \\| 200 ns \\| 2.00x .* slower");
        assertThat(Comparison.markdown(on("a", 0, before), on("a", 0, after))).contains("the same kind of machine");
        assertThat(Comparison.markdown(before, after)).contains("may differ");
    }

    @Test
    void theReadmeShowsTheReferenceRunWhichHoldsNoPath() throws IOException {
        Path reference = Path.of(Headline.REFERENCE);
        assertThat(Files.readString(Path.of("README.md"))).contains(Headline.markdown(SavedRun.read(reference)));
        for (String file : List.of(SavedRun.JMH, SavedRun.INFO, SavedRun.GATE)) {
            assertThat(Files.readString(reference.resolve(file))).doesNotContainPattern("[\"= ]/\\w+/");
        }
    }

    private static Map<String, Object> hostileSolver() {
        return steady("dots/<u>-2x2/<1>", 2);
    }

    private static String everyOutput(SavedRun run) {
        Report report = new Report(run);
        return Templates.fill("report.html", report) + Templates.fill("report.md", report) + report.console();
    }

    private static SavedRun on(String cpu, double load, SavedRun run) {
        RunInfo info = new RunInfo(
                1,
                "date",
                "revision",
                "mvn verify",
                new RunInfo.Machine(cpu, 2, 8, "os"),
                load,
                List.of(),
                Map.of(),
                List.of());
        return new SavedRun(run.rows(), Optional.of(info), Optional.empty());
    }
}
