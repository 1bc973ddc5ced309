package dev.gridgames.bench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Texts;
import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.gate.GatedCases;
import dev.gridgames.suite.SolverNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanTest {
    private static final List<String> SOLVERS = new SolverNames().get();

    @Test
    void theDefaultListTimesEverySolverAndBothDefaultsFromText() throws IOException {
        List<Case> cases = Plan.of(Catalogue.DEFAULT).cases();
        assertThat(cases).map(each -> each.game() + "/" + each.solver()).containsAll(SOLVERS);
        assertThat(cases)
                .filteredOn(each -> each.kind() == Case.Kind.TEXT)
                .map(Case::solver)
                .containsExactly("closed-form", "prefix-xor");
        assertThat(cases).map(Case::name).doesNotHaveDuplicates().doesNotContain("dots/random-20x20/exhaustive");
    }

    @Test
    void theGateCoversEverySolverButTheExhaustiveOnesAndBothReaders() {
        List<Case> cases = GatedCases.all();
        assertThat(cases)
                .filteredOn(each -> each.kind() == Case.Kind.SOLVE)
                .map(each -> each.game() + "/" + each.solver())
                .isEqualTo(SOLVERS.stream()
                        .filter(solver -> !solver.endsWith("/exhaustive"))
                        .toList());
        assertThat(cases).filteredOn(each -> each.kind() == Case.Kind.READER).hasSize(2);
    }

    @Test
    void aUsersFileIsPlannedForTheGameThatReadsIt() throws IOException {
        Plan plan = Plan.ofInput(Texts.CASES.resolve("dots-samples.in"));
        assertThat(plan.cases())
                .map(Case::name)
                .contains("dots/input/table-dp", "dots/input-text/closed-form")
                .noneMatch(name -> name.startsWith("parity"));
        assertThat(plan.workloads().get(0).refusals())
                .containsEntry("exhaustive", "found 28 undrawn edges, expected at most 26");
        assertThatThrownBy(() -> Plan.ofInput(Path.of("pom.xml")))
                .hasMessageContaining("as dots: pom.xml:1:", "as parity:");
    }

    @Test
    void jmhArgumentsKeepTheirQuotes() {
        assertThat(JmhArguments.parse("-f 2 -jvm '/opt/my jdk/java'", Catalogue.FULL)
                        .getJvm()
                        .get())
                .isEqualTo("/opt/my jdk/java");
        assertThatThrownBy(() -> JmhArguments.parse("-nonsense", Catalogue.DEFAULT))
                .hasMessageStartingWith("bench.args: ");
    }

    @Test
    void aUsersTextStaysOneShellWord() {
        assertThat(Shell.property("p", "it's $(x)|y")).isEqualTo(" -Dp='it'\\''s $(x)|y'");
    }
}
