package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.bench.RepositoryFixtures;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Home;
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
        change("first\n");
    }

    @Test
    void theBaselineSurvivesASquashMerge() throws IOException {
        repository.git("switch", "-c", "topic");
        change("accepted\n");
        Baseline.Accepted baseline = accept();
        repository.git("switch", "main");
        repository.git("merge", "--squash", "topic");
        repository.commit();
        change("later\n");
        RepositoryFixtures clone = repository.cloneTo(folder.resolve("clone"), "--single-branch");
        assertThat(new Git(clone.root()).commit(baseline.commit())).isEmpty();
        assertThat(clone.git("show", find(clone.root(), "").commit().orElseThrow() + ":" + SOURCE))
                .isEqualTo("accepted");
    }

    @Test
    void aShallowCloneSaysWhetherItCanCompare() throws IOException {
        accept();
        assertThat(find(repository.cloneTo(folder.resolve("same"), "--depth=1").root(), "")
                        .sameSources())
                .isTrue();
        change("later\n");
        assertThat(find(
                                repository
                                        .cloneTo(folder.resolve("changed"), "--depth=1")
                                        .root(),
                                "")
                        .problem())
                .contains("git fetch --unshallow");
    }

    @Test
    void whereGitDoesNotWorkItsOwnReasonIsShown() throws IOException {
        accept();
        Path archive = folder.resolve("archive");
        for (String part : List.of("src", "pom.xml", "results")) {
            Disk.copyTree(repository.root().resolve(part), archive.resolve(part));
        }
        Disk.write(archive.resolve(".git"), "gitdir: moved-away\n");
        Disk.write(archive.resolve(SOURCE), "first\r\n");
        assertThat(find(archive, "").problem()).isEmpty();
        Disk.write(archive.resolve(SOURCE), "edited\n");
        assertThat(find(archive, "").problem())
                .contains("Git says", "moved-away")
                .doesNotContain("unshallow");
        assertThatThrownBy(() -> find(archive, "HEAD")).hasMessageContaining("moved-away");
        assertThatThrownBy(() -> Baseline.accept(archive)).hasMessageContaining("moved-away");
    }

    @Test
    void theChangesAreTheCommitsAndFilesSince() throws IOException {
        accept();
        change("later\n");
        repository.write("src/main/New.java", "new\n");
        assertThat(find(repository.root(), "").changes(new Git(repository.root())))
                .containsExactly(
                        "commit " + repository.git("log", "-1", "--format=%h %s"),
                        "file " + SOURCE,
                        "file src/main/New.java");
    }

    @Test
    void uncommittedSourcesCannotBeAccepted() throws IOException {
        repository.write("src/main/New.java", "new\n");
        assertThatThrownBy(() -> Baseline.accept(repository.root())).hasMessageContaining("uncommitted");
    }

    @Test
    void aRevisionThatDoesNotExistIsAnError() {
        assertThatThrownBy(() -> find(repository.root(), "--all")).hasMessageContaining("no revision");
    }

    @Test
    void aChangeToThePomAloneSurvivesASquashMergeToo() throws IOException {
        repository.git("switch", "-c", "topic");
        repository.write("pom.xml", "accepted");
        repository.commit();
        accept();
        repository.git("switch", "main");
        repository.git("merge", "--squash", "topic");
        repository.commit();
        change("later\n");
        RepositoryFixtures clone = repository.cloneTo(folder.resolve("clone"), "--single-branch");
        assertThat(clone.git("show", find(clone.root(), "").commit().orElseThrow() + ":pom.xml"))
                .isEqualTo("accepted");
    }

    @Test
    void onlyABaselineThatWasAcceptedAfterARevisionSpeaksForItsFailures() throws IOException {
        accept();
        Home home = new Home(repository.root(), folder);
        change("slower\n");
        assertThat(find(repository.root(), "HEAD^").acceptedSince(home)).isEmpty();
        Baseline.Accepted later = accept();
        assertThat(find(repository.root(), "HEAD~2").acceptedSince(home).flatMap(Baseline::commit))
                .contains(later.commit());
        assertThat(find(repository.root(), "HEAD").acceptedSince(home)).isEmpty();
    }

    private Baseline find(Path project, String revision) throws IOException {
        return Baseline.find(new Home(project, folder), revision);
    }

    private void change(String source) throws IOException {
        repository.write(SOURCE, source);
        repository.commit();
    }

    private Baseline.Accepted accept() throws IOException {
        Baseline.Accepted baseline = Baseline.accept(repository.root());
        repository.commit();
        return baseline;
    }
}
