package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Builds;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Project;
import dev.gridgames.bench.process.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the gate compares with.
 *
 * @param name a short commit id
 * @param commit the commit, if git has it. With no commit and no problem, the working tree holds that very code
 * @param problem why nothing can be compared and what to do about it, or an empty string
 * @param remark how it was chosen, if the user may wonder; or an empty string
 */
public record Baseline(String name, Optional<String> commit, String problem, String remark) {
    private static final String UNSHALLOW =
            "Fetch the whole history (git fetch --unshallow, or fetch-depth: 0 in GitHub Actions), or name a revision with -Dbench.baseline.";

    /** Finds a revision, or for an empty string the accepted baseline. */
    public static Baseline find(Home home, String revision) throws IOException {
        Git git = home.git();
        if (!revision.isEmpty()) {
            return at(git.require(revision), "");
        }
        Path file = home.top().resolve(Accepted.FILE);
        if (!Files.exists(file)) {
            return beforeLastChange(home);
        }
        Accepted accepted = Disk.read(file, Accepted.class);
        if (git.commit(accepted.commit()).isPresent()) {
            return at(accepted.commit(), "");
        }
        String name = Git.shorten(accepted.commit());
        Optional<String> merged = commitThatBrought(git);
        if (merged.isPresent() && !git.endsAt(merged.get())) {
            return at(
                    merged.get(),
                    "The accepted commit " + name
                            + " was squashed or rebased, so the baseline is the commit that brought " + Accepted.FILE
                            + ".");
        }
        if (accepted.content()
                .equals(Project.Sources.digest(
                        home.top(), home.project().codeSources().paths()))) {
            return new Baseline(name, Optional.empty(), "", "");
        }
        return missing(
                git,
                "the code differs from the accepted baseline " + name + ", which this copy cannot reach. ",
                merged.isPresent() ? UNSHALLOW : "To accept this commit, run: " + acceptCommand(home));
    }

    static String acceptCommand(Home home) {
        return home.command(List.of("accept", "--reason", "why it is worth it"));
    }

    /** Returns the accepted baseline, if it was accepted after this one, as in the pull request that is being judged. */
    Optional<Baseline> acceptedSince(Home home) throws IOException {
        Git git = home.git();
        if (commit.isEmpty()
                || !Files.exists(home.top().resolve(Accepted.FILE))
                || git.id(commit.get() + ":./" + Accepted.FILE).equals(Optional.of(idOfFile(git)))) {
            return Optional.empty();
        }
        Baseline accepted = find(home, "");
        boolean later = accepted.commit.isEmpty()
                || !git.lines("rev-list", "-1", commit.get() + ".." + accepted.commit.get())
                        .isEmpty();
        return Optional.of(accepted).filter(found -> later && found.problem.isEmpty());
    }

    Build build(Builds builds) throws IOException {
        return commit.isEmpty() ? builds.workingTree() : builds.of(commit.get());
    }

    /** Returns the commits that have changed some sources since, and then the files. */
    List<String> changes(Git git, List<String> sources) throws IOException {
        List<String> changes = new ArrayList<>();
        if (commit.isPresent()) {
            git.linesOn(sources, "log", "--format=%h %s", commit.get() + "..HEAD")
                    .forEach(line -> changes.add("commit " + line));
            Shell.words(
                            editedFiles(git, sources),
                            git.linesOn(
                                    sources,
                                    "diff",
                                    "--name-only",
                                    "--relative",
                                    "--no-renames",
                                    "--diff-filter=A",
                                    commit.get()),
                            git.linesOn(sources, "ls-files", "--others", "--exclude-standard"))
                    .forEach(file -> changes.add("file " + file));
        }
        return changes;
    }

    /** Returns those of its files that have been changed or deleted since. */
    List<String> editedFiles(Git git, List<String> sources) throws IOException {
        return commit.isEmpty()
                ? List.of()
                : git.linesOn(
                        sources, "diff", "--name-only", "--relative", "--no-renames", "--diff-filter=a", commit.get());
    }

    private static Baseline at(String commit, String remark) {
        return new Baseline(Git.shorten(commit), Optional.of(commit), "", remark);
    }

    private static Baseline missing(Git git, String problem, String remedy) throws IOException {
        return new Baseline(
                "",
                Optional.empty(),
                problem + git.problem().map(words -> "Git says: " + words).orElse(remedy),
                "");
    }

    /** Returns the first commit with the file as it is now. A later one may only have brought it back, as a revert does. */
    private static Optional<String> commitThatBrought(Git git) throws IOException {
        if (git.commit("HEAD").isEmpty()) {
            return Optional.empty();
        }
        Optional<String> id = Optional.of(idOfFile(git));
        for (String commit : git.linesOn(
                List.of(Accepted.FILE), "rev-list", "--full-history", "--topo-order", "--reverse", "HEAD")) {
            if (git.id(commit + ":./" + Accepted.FILE).equals(id)) {
                return Optional.of(commit);
            }
        }
        return Optional.empty();
    }

    private static String idOfFile(Git git) throws IOException {
        return git.lines("hash-object", Accepted.FILE).get(0);
    }

    /** Until a baseline is accepted, the gate judges the last change of the code, whether or not that is committed. */
    private static Baseline beforeLastChange(Home home) throws IOException {
        Git git = home.git();
        if (git.id("HEAD:./pom.xml").isEmpty()) {
            return missing(
                    git,
                    "no baseline has been accepted, and there is no commit to compare with. ",
                    "Commit the project first.");
        }
        String remark =
                "No baseline has been accepted, so only the last change of the code was judged. To accept this commit, run: "
                        + acceptCommand(home);
        List<String> sources = home.project().codeSources().paths();
        if (!git.isClean(sources)) {
            return at(git.require("HEAD"), remark);
        }
        String last =
                git.linesOn(sources, "rev-list", "-1", "--first-parent", "HEAD").get(0);
        if (git.endsAt(last)) {
            return missing(
                    git,
                    "no baseline has been accepted, and this clone lacks the code before the last change. ",
                    UNSHALLOW);
        }
        boolean hadCode = git.commit(last + "^").isPresent()
                && !git.linesOn(home.project().sourceRoots(), "ls-tree", last + "^")
                        .isEmpty();
        return at(hadCode ? git.require(last + "^") : last, remark);
    }
}
