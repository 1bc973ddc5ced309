package dev.gridgames.bench.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Texts;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.suite.Probe;
import dev.gridgames.suite.Suite;
import dev.gridgames.suite.Suites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class PlanTest {
    private static final Path PROJECT = Path.of("");

    @TempDir
    Path scratch;

    @Test
    void theDefaultListTimesEverySolverAndNamesOnlyThoseThatExist() throws IOException {
        Catalogue catalogue = Catalogue.read(PROJECT);
        for (Suite<?, ?> suite : Suites.all()) {
            List<Workload> solves = catalogue.list(Workload.DEFAULT_LIST).stream()
                    .filter(workload ->
                            workload.game().equals(suite.game.id()) && workload.times() == Workload.Times.SOLVE)
                    .toList();
            List<String> solvers = Probe.solvers(suite.game.id());
            assertThat(solvers)
                    .allMatch(solver -> solves.stream()
                            .anyMatch(workload -> !workload.skip().contains(solver)));
            assertThat(solvers)
                    .containsAll(solves.stream()
                            .flatMap(workload -> workload.skip().stream())
                            .toList());
        }
        assertThat(catalogue.list(Catalogue.FULL_LIST))
                .map(Workload::name)
                .containsAll(catalogue.headline())
                .contains(catalogue.duel().profile());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            { name = "dots/snake-9x9", cuont = 3 }                    | cuont: unknown key (line 1
            { name = "chess/snake-9x9" }                              | does not start with a game
            { name = "dots/snake-9x9" }, { name = "dots/snake-9x9" }  | twice
            { name = "dots/snake-9x9", times = "command" }            | needs a command
            { name = "dots/snake-9x9"                                 | workloads.toml
            """)
    void aMistakeInTheWorkloadsFileIsNamed(String lines, String problem) throws IOException {
        Disk.write(scratch.resolve("benchmarks/workloads.toml"), "\uFEFFworkloads = [" + lines + "]\r\n");
        assertThatThrownBy(() -> Catalogue.read(scratch))
                .isInstanceOf(BenchException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void aWorkloadIsANameAListAShapeOrAFile() throws IOException {
        Catalogue catalogue = Catalogue.read(PROJECT);
        assertThat(catalogue.find(List.of(
                        "dots/check",
                        "race",
                        "parity/no-cut-7x9",
                        Texts.CASES.resolve("dots-samples.in").toString())))
                .map(Workload::name)
                .containsExactly(
                        "dots/check", "dots/contest", "parity/contest", "parity/no-cut-7x9", "dots/dots-samples.in");
        assertThat(catalogue.find(List.of("dots/midgame-4x5")).get(0).count()).isBetween(1, 8);
        assertThatThrownBy(() -> catalogue.find(List.of("dots/snake"))).hasMessageContaining("is no workload");
        assertThatThrownBy(() -> catalogue.find(List.of("pom.xml")))
                .hasMessageContainingAll("as dots: pom.xml:1:", "as parity:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dots/random-20x20-crlf                 | (?s)20 20\\r\\n[01]{20}\\r\\n.*
            dots/random-20x20-commas               | (?s)20,20\\n[01](,[01]){19}\\n.*
            parity/last-column-cut-20x20-commas    | (?s)20,20\\n\\d+(,\\d\\d?){19}\\n.*
            """)
    void eachFormIsWrittenAndReadsBack(String name, String pattern) throws IOException {
        Input<?> input =
                Input.prepare(Catalogue.read(PROJECT).find(List.of(name)).get(0), new Home(PROJECT, scratch));
        assertThat(Files.readString(input.cases()).substring(0, 200)).matches(pattern);
        assertThat(input.workload.suite().read(input.cases())).hasSize(input.size());
        assertThat(input.info().unchecked()).isZero();
    }

    @Test
    void tooFewOrTooManyAnswersAreWrong() throws IOException {
        Input<?> input = Input.prepare(
                Catalogue.ofFile(Texts.CASES.resolve("dots-samples.in"), "input")
                        .get(0),
                new Home(PROJECT, scratch));
        input.judge(List.of("-5", "+6").iterator());
        assertThatThrownBy(() -> input.judge(List.of("-5").iterator())).hasMessageContaining("the end of the output");
        assertThatThrownBy(() -> input.judge(List.of("-5", "6", "0").iterator()))
                .hasMessageContaining("more lines");
    }

    @Test
    void theBaselineIsBuiltAsTheOuterBuildWas() throws IOException {
        Path settings = Files.writeString(scratch.resolve("corp.xml"), "<settings/>");
        OuterMaven outer = CommandLine.populateCommand(
                new OuterMaven(),
                "--maven-settings=" + settings,
                "--maven-global-settings=none.xml",
                "--maven-offline=true",
                "--maven-profiles=[corp, lint]");
        java.util.Properties system = new java.util.Properties();
        system.putAll(Map.of(
                "maven.home",
                "m",
                "proxy.host",
                "a b",
                "bench.save",
                "x",
                "sun.java.command",
                "Launcher -Dproxy.host=a b -Dbench.save=x verify"));
        assertThat(outer.command(system).subList(1, 6))
                .containsExactly("--settings", settings.toString(), "--offline", "-Pcorp", "-Dproxy.host=a b");
        assertThat(outer.command(system)).hasSize(6);
    }

    @Test
    void aUsersTextStaysOneShellWord() {
        assertThat(Shell.property("p", "it's $(x)|y")).isEqualTo(" -Dp='it'\\''s $(x)|y'");
    }
}
