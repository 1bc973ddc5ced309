package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.bench.RepositoryFixtures;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** Main has moved on meanwhile, so after a squash or a rebase no commit has the accepted code exactly. */
    @ParameterizedTest
    @ValueSource(strings = {"merge", "squash", "rebase", "revert"})
    void aFreshCloneFindsTheAcceptedCodeHoweverItWasMerged(String way) throws IOException {
        repository.git("switch", "-c", "topic");
        change("accepted\n");
        accept();
        repository.git("switch", "main");
        repository.write("src/main/Other.java", "meanwhile\n");
        repository.commit();
        switch (way) {
            case "merge" -> repository.git("merge", "--no-edit", "topic");
            case "rebase" -> repository.git("cherry-pick", "topic~1", "topic");
            default -> {
                repository.git("merge", "--squash", "topic");
                repository.commit();
            }
        }
        repository.git("branch", "-D", "topic");
        change("later\n");
        if (way.equals("revert")) {
            accept();
            repository.git("revert", "--no-edit", "HEAD");
        }
        RepositoryFixtures clone = repository.cloneTo(folder.resolve("clone"), "--single-branch");
        assertThat(clone.git("show", find(clone.root(), "").commit().orElseThrow() + ":" + SOURCE))
                .isEqualTo("accepted");
    }

    @Test
    void untilABaselineIsAcceptedTheLastChangeIsJudged() throws IOException {
        String first = repository.git("rev-parse", "HEAD");
        assertThat(find(repository.root(), "").commit()).contains(first);
        change("second\n");
        repository.write("README.md", "no code");
        repository.commit();
        assertThat(find(repository.root(), "").commit()).contains(first);
        assertThat(find(
                                repository
                                        .cloneTo(folder.resolve("shallow"), "--depth=1")
                                        .root(),
                                "")
                        .problem())
                .contains("--unshallow");
        repository.write(SOURCE, "third\n");
        assertThat(find(repository.root(), "").commit()).contains(repository.git("rev-parse", "HEAD"));
    }

    @Test
    void acceptingKeepsTheReasonAndTheRowsThatThisCodeSlowed() throws IOException {
        List<Entry> entries = List.of(
                new Entry("a/b", Verdict.SLOWER, "it takes 2x"),
                new Entry("a/c", Verdict.ACCEPTED, "it takes 3x"),
                new Entry("a/d", Verdict.UNCHANGED, ""));
        Optional<GateResult> run = Optional.of(
                new GateResult(Disk.FORMAT, false, true, "", entries, List.of(), List.of(), accept().content()));
        Accepted.accept(repository.home(folder), "It is safer", run);
        Accepted stored = Disk.read(repository.root().resolve(Accepted.FILE), Accepted.class);
        assertThat(stored.reason()).isEqualTo("It is safer");
        assertThat(stored.slower()).containsExactly("a/b: it takes 2x", "a/c: it takes 3x");
        change("other code\n");
        Accepted later = Accepted.accept(repository.home(folder), "", run);
        assertThat(later.slower()).isNull();
        assertThat(later.reason()).isEqualTo("Change");
    }

    @Test
    void aShallowCloneSaysWhetherItCanCompare() throws IOException {
        accept();
        assertThat(find(repository.cloneTo(folder.resolve("same"), "--depth=1").root(), "")
                        .problem())
                .isEmpty();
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
        assertThat(new Git(archive).isCheckout()).isTrue();
        assertThatThrownBy(() -> find(archive, "HEAD")).hasMessageContaining("moved-away");
        assertThatThrownBy(() -> Accepted.accept(new RepositoryFixtures(archive).home(folder), "", Optional.empty()))
                .hasMessageContaining("moved-away");
        Files.delete(archive.resolve(".git"));
        assertThat(new Git(archive).isCheckout()).isFalse();
    }

    @Test
    void theChangesAreTheCommitsAndFilesSince() throws IOException {
        accept();
        change("later\n");
        repository.write("src/main/New.java", "new\n");
        assertThat(find(repository.root(), "").changes(new Git(repository.root()), List.of("src/main")))
                .containsExactly(
                        "commit " + repository.git("log", "-1", "--format=%h %s"),
                        "file " + SOURCE,
                        "file src/main/New.java");
    }

    @Test
    void uncommittedSourcesCannotBeAccepted() throws IOException {
        repository.write("src/main/New.java", "new\n");
        assertThatThrownBy(() -> Accepted.accept(repository.home(folder), "", Optional.empty()))
                .hasMessageContaining("uncommitted");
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
        Home home = repository.home(folder);
        change("slower\n");
        assertThat(find(repository.root(), "HEAD^").acceptedSince(home)).isEmpty();
        Accepted later = accept();
        assertThat(find(repository.root(), "HEAD~2").acceptedSince(home).flatMap(Baseline::commit))
                .contains(later.commit());
        assertThat(find(repository.root(), "HEAD").acceptedSince(home)).isEmpty();
    }

    private Baseline find(Path project, String revision) throws IOException {
        return Baseline.find(new RepositoryFixtures(project).home(folder), revision);
    }

    private void change(String source) throws IOException {
        repository.write(SOURCE, source);
        repository.commit();
    }

    private Accepted accept() throws IOException {
        Accepted baseline = Accepted.accept(repository.home(folder), "", Optional.empty());
        repository.commit();
        return baseline;
    }
}
