package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
    private static final String SOURCE = "src/main/A.java";

    @TempDir
    Path folder;

    private RepositoryFixtures repository;

    @BeforeEach
    void commitAFirstVersion() throws IOException {
        repository = RepositoryFixtures.create(folder.resolve("a project"));
        repository.write(SOURCE, "first\n");
        repository.commit();
    }

    @Test
    void theBaselineSurvivesASquashMerge() throws IOException {
        repository.git("switch", "-c", "topic");
        change("accepted\n");
        Baseline baseline = accept();
        repository.git("switch", "main");
        repository.git("merge", "--squash", "topic");
        repository.commit();
        change("later\n");

        RepositoryFixtures clone = repository.cloneTo(folder.resolve("clone"), "--single-branch");
        Git git = new Git(clone.root());
        assertThat(git.commit(baseline.commit())).isEmpty();
        assertThat(clone.git("show", baseline.find(git).orElseThrow() + ":" + SOURCE))
                .isEqualTo("accepted");
    }

    @Test
    void aShallowCloneSaysWhetherItCouldCompare() throws IOException {
        accept();
        assertIdentical(repository.cloneTo(folder.resolve("same"), "--depth=1").root());
        change("later\n");
        assertNotCompared(
                repository.cloneTo(folder.resolve("changed"), "--depth=1").root());
    }

    @Test
    void anArchiveSaysWhetherItCouldCompare() throws IOException {
        accept();
        Path archive = folder.resolve("archive");
        for (String part : List.of("src", "pom.xml", "results")) {
            Disk.copyTree(repository.root().resolve(part), archive.resolve(part));
        }
        Disk.write(archive.resolve(SOURCE), "first\r\n");
        assertIdentical(archive);
        Disk.write(archive.resolve(SOURCE), "edited\n");
        assertNotCompared(archive);
    }

    @Test
    void uncommittedSourcesCannotBeAccepted() throws IOException {
        repository.write("src/main/New.java", "new\n");
        assertThatThrownBy(() -> Baseline.accept(repository.root())).hasMessageContaining("uncommitted");
    }

    @Test
    void aRevisionThatDoesNotExistIsAnError() {
        assertThatThrownBy(
                        () -> new Gate(repository.root(), new GateOptions("--all", 10, false, false), Builder::maven))
                .hasMessageContaining("no revision");
    }

    private void change(String source) throws IOException {
        repository.write(SOURCE, source);
        repository.commit();
    }

    private Baseline accept() throws IOException {
        Baseline baseline = Baseline.accept(repository.root());
        repository.commit();
        return baseline;
    }

    private static void assertIdentical(Path project) throws IOException {
        assertThat(gate(project, true).passed()).isTrue();
        assertThat(gate(project, true).summary()).contains("identical");
    }

    private static void assertNotCompared(Path project) throws IOException {
        assertThat(gate(project, false).summary()).contains("Timing was not compared", "git fetch --unshallow");
        assertThat(List.of(gate(project, false).passed(), gate(project, true).passed()))
                .containsExactly(true, false);
    }

    private static GateResult gate(Path project, boolean strict) throws IOException {
        return new Gate(project, new GateOptions("", 10, false, strict), Builder::maven).run(List.of());
    }
}
