package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Builds;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Home;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the gate compares with.
 *
 * @param name a short commit id
 * @param commit the commit, if git has it
 * @param sameSources whether the working tree is known to hold that very code
 * @param problem why nothing can be compared, or an empty string
 */
public record Baseline(String name, Optional<String> commit, boolean sameSources, String problem) {
    private static final String FILE = "results/baseline.json";

    /**
     * The file of the last accepted code.
     *
     * @param tree git's id of {@code src/main}, which finds the code again after a squash or rebase
     * @param content a digest of {@code src/main} and {@code pom.xml}, which recognises it where there is no git
     */
    public record Accepted(int format, String commit, String tree, String content) {}

    /** Records the current commit. Builds and runs nothing, so the state of the old baseline cannot hinder it. */
    public static Accepted accept(Path project) throws IOException {
        Git git = new Git(project);
        String commit = git.require("HEAD");
        Optional<String> tree = git.tree(commit);
        if (tree.isEmpty() || !git.isClean("src", "pom.xml")) {
            throw new BenchException(
                    "There are uncommitted changes under src or in pom.xml. Commit them, then accept.");
        }
        Accepted accepted = new Accepted(Disk.FORMAT, commit, tree.get(), Builds.digest(project, Git.SOURCES));
        Disk.write(project.resolve(FILE), Disk.json(accepted));
        return accepted;
    }

    /** Finds a revision, or for an empty string the accepted baseline. */
    public static Baseline find(Home home, String revision) throws IOException {
        Git git = home.git();
        if (!revision.isEmpty()) {
            String commit = git.require(revision);
            return new Baseline(Git.shorten(commit), Optional.of(commit), false, "");
        }
        if (!Files.exists(home.project().resolve(FILE))) {
            return new Baseline(
                    "",
                    Optional.empty(),
                    false,
                    "no baseline has been accepted. To accept this commit: " + GateResult.ACCEPT);
        }
        Accepted accepted = Disk.read(home.project().resolve(FILE), Accepted.class);
        Optional<String> commit =
                git.commit(accepted.commit).isPresent() ? Optional.of(accepted.commit) : rewritten(home, accepted);
        String name = Git.shorten(commit.orElse(accepted.commit));
        boolean sameSources = accepted.content.equals(Builds.digest(home.project(), Git.SOURCES));
        String problem = sameSources || commit.isPresent()
                ? ""
                : "the code differs from the accepted baseline " + name + ", which this copy cannot reach. "
                        + git.problem()
                                .map(words -> "Git says: " + words)
                                .orElse(
                                        "Use a full clone (git fetch --unshallow), or name another with -Dbench.baseline=REV.");
        return new Baseline(name, commit, sameSources, problem);
    }

    /** Returns the accepted baseline, if it was accepted after this one, as in the pull request that is being judged. */
    Optional<Baseline> acceptedSince(Home home) throws IOException {
        Git git = home.git();
        if (commit.isEmpty() || !Files.exists(home.project().resolve(FILE))) {
            return Optional.empty();
        }
        Baseline accepted = find(home, "");
        boolean later = accepted.commit.isPresent()
                ? !git.lines("rev-list", "-1", commit.get() + ".." + accepted.commit.get())
                        .isEmpty()
                : accepted.sameSources;
        return later
                        && !git.id(commit.get() + ":./" + FILE)
                                .equals(Optional.of(
                                        git.lines("hash-object", FILE).get(0)))
                ? Optional.of(accepted)
                : Optional.empty();
    }

    Build build(Builds builds) throws IOException {
        return sameSources ? builds.packaged : builds.of(commit.orElseThrow());
    }

    /** Returns the commits and the files that have changed the library since. */
    List<String> changes(Git git) throws IOException {
        List<String> changes = new ArrayList<>();
        if (commit.isPresent()) {
            git.ofSources("log", "--format=%h %s", commit.get() + "..HEAD")
                    .forEach(line -> changes.add("commit " + line));
            git.ofSources("diff", "--name-only", "--relative", commit.get())
                    .forEach(file -> changes.add("file " + file));
            git.ofSources("ls-files", "--others", "--exclude-standard").forEach(file -> changes.add("file " + file));
        }
        return changes;
    }

    /** Returns the oldest commit that has the accepted sources and pom, or failing that the sources alone. */
    private static Optional<String> rewritten(Home home, Accepted accepted) throws IOException {
        Git git = home.git();
        Optional<String> sameTree = Optional.empty();
        for (String candidate : git.commit("HEAD").isEmpty()
                ? List.<String>of()
                : git.ofSources("rev-list", "--all", "HEAD", "--full-history", "--reverse")) {
            if (git.tree(candidate).equals(Optional.of(accepted.tree))) {
                try (FileSystem sources = git.export(candidate, home.newFolder("export"))) {
                    if (Builds.digest(sources.getPath("/"), Git.SOURCES).equals(accepted.content)) {
                        return Optional.of(candidate);
                    }
                }
                sameTree = sameTree.or(() -> Optional.of(candidate));
            }
        }
        return sameTree;
    }
}
