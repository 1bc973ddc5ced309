package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.NamedSolver;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.dots.Dots;
import dev.gridgames.parity.Parity;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
    private static final Path PROJECT = Path.of("");

    @Test
    void theDefaultListSkipsNoSolverAndTheOtherNamesExist() throws IOException {
        Catalogue catalogue = Catalogue.read(PROJECT);
        assertThat(catalogue.list(Workload.DEFAULT_LIST)).allMatch(workload -> workload.skip.isEmpty());
        assertThat(catalogue.list(Catalogue.FULL_LIST))
                .map(workload -> workload.name)
                .containsAll(catalogue.headline())
                .containsAll(catalogue.featured())
                .contains(catalogue.pair().profile());
        assertThat(Stream.<NamedSolver<?, ?>>concat(Dots.GAME.solvers().stream(), Parity.GAME.solvers().stream())
                        .map(NamedSolver::id))
                .containsAll(catalogue.workloads().stream()
                        .flatMap(workload -> workload.skip.stream())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            { name = "dots/snake-9x9", cuont = 3 }                    | cuont: unknown key (line 1
            { name = "snake-9x9" }                                    | does not start with a game
            { name = "dots/snake-9x9" }, { name = "dots/snake-9x9" }  | twice
            { name = "dots/snake-9x9", times = "command" }            | needs a command
            { name = "dots/snake-9x9"                                 | workloads.toml
            """)
    void aMistakeInTheWorkloadsFileIsNamed(String lines, String problem, @TempDir Path project) throws IOException {
        Disk.write(project.resolve("benchmarks/workloads.toml"), "\uFEFFworkloads = [" + lines + "]\r\n");
        assertThatThrownBy(() -> Catalogue.read(project))
                .isInstanceOf(BenchException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void theGatedWorkloadsOfAnOlderFileAreKnownWhateverElseItHas() {
        assertThat(Catalogue.gatedIn("""
                workloads = [{ name = "dots/a", unknown = 1 }, { name = "dots/b", list = "full" }]
                other = 2
                """)).containsExactly("dots/a");
    }

    @Test
    void aWorkloadIsANameAListAShapeOrAFile() throws IOException {
        Catalogue catalogue = Catalogue.read(PROJECT);
        List<String> dots = List.of("dots");
        assertThat(catalogue.find(
                        List.of("dots/check", "race", "dots/snake-7x9", "src/test/resources/cases/dots-samples.in"),
                        dots))
                .map(workload -> workload.name)
                .containsExactly("dots/check", "dots/contest", "dots/snake-7x9", "dots/dots-samples.in");
        assertThat(catalogue.find(List.of("dots/midgame-4x5"), dots).get(0).count)
                .isBetween(1, 8);
        assertThatThrownBy(() -> catalogue.find(List.of("dots/snake"), dots)).hasMessageContaining("is no workload");
        assertThatThrownBy(() -> catalogue.find(List.of("parity/no-cut-7x9"), dots))
                .hasMessageContaining("is no workload of dots");
    }
}
