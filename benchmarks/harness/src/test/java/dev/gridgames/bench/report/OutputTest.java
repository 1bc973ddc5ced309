package dev.gridgames.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.JmhFixtures;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
    private static final Run RUN =
            JmhFixtures.run(Run.Purpose.VERSUS, "a", 0, List.of(), JmhFixtures.steady("demo/w/one", 1));

    @TempDir
    Path folder;

    @Test
    void aCommandReplacesItsOwnOutputAndLeavesTheRest() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        new Output(folder, Run.Purpose.VERSUS, "demo", JmhFixtures.PLAIN).write(RUN);
        Files.writeString(folder.resolve("flame-1.html"), "<h1>demo: one</h1>");
        new Output(folder, Run.Purpose.VERSUS, "demo", JmhFixtures.PLAIN).write(RUN);
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("notes.txt", "run.json", "report.html", "report.md", "results.csv");
        assertThat(notes).hasContent("mine");
        assertThat(Archive.read(folder, JmhFixtures.PLAIN))
                .usingRecursiveComparison()
                .isEqualTo(RUN);
        assertThatThrownBy(() -> new Output(folder, Run.Purpose.RACE, "demo", JmhFixtures.PLAIN))
                .hasMessageContaining("was not written by this command");
        assertThatThrownBy(() -> Output.render(RUN, "demo", Path.of("src"), folder))
                .hasMessageContaining("another run");
    }

    @Test
    void renderCopiesAFlameGraphElsewhereAndLeavesItAloneInPlace() throws IOException {
        Run run = JmhFixtures.run(JmhFixtures.steady("demo/w/one", 1));
        run.profiles.add(new Profile("demo/w", "one", Map.of(), Map.of(), 1, null, "flame-1.html"));
        run.flameGraphs.put("flame-1.html", "<h1>demo: one</h1>");
        new Output(folder, Run.Purpose.VERIFY, "demo", JmhFixtures.PLAIN).write(run);
        Output.render(Archive.read(folder, JmhFixtures.PLAIN), "demo", folder, folder.resolve("copy"));
        assertThat(folder.resolve("copy/flame-1.html")).hasContent("<h1>demo: one</h1>");

        Path edited = Files.writeString(folder.resolve("flame-1.html"), "edited");
        Output.render(Archive.read(folder, JmhFixtures.PLAIN), "demo", folder, folder);
        assertThat(edited).hasContent("edited");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"report.md", "report.html", "run.json", "jmh.json", "gate.json", "flame-1.html", "results.csv"})
    void aFileOfSomeoneElsesIsNeverReplaced(String name) throws IOException {
        Files.writeString(folder.resolve(name), "mine");
        assertThatThrownBy(() -> new Output(folder, Run.Purpose.VERSUS, "demo", JmhFixtures.PLAIN))
                .hasMessageContaining(name);
    }

    @Test
    void renderReplacesOnlyReports() throws IOException {
        Output.render(RUN, "demo", Path.of("src"), folder);
        Output.render(RUN, "demo", Path.of("src"), folder);
        Path notes = Files.writeString(folder.resolve("report.md"), "mine");
        assertThatThrownBy(() -> Output.render(RUN, "demo", Path.of("src"), folder))
                .hasMessageContaining("report.md is not a report");
        assertThat(notes).hasContent("mine");
    }
}
