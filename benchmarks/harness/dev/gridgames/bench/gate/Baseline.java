package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.plan.Builds;
import dev.gridgames.bench.plan.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * {@code results/baseline.json}: the last accepted code.
 *
 * @param tree git's id of {@code src/main}, which finds the code again after a squash or rebase
 * @param content a digest of {@code src/main} and {@code pom.xml}, which recognises it where there is no git
 */
public record Baseline(int format, String commit, String tree, String content) {
    static final String ACCEPT = "java -jar target/gridgames-bench.jar accept";

    /** Records the current commit. Builds and runs nothing, so the state of the old baseline cannot hinder it. */
    public static Baseline accept(Path project) throws IOException {
        Git git = new Git(project);
        String commit = git.require("HEAD");
        Optional<String> tree = git.tree(commit);
        if (tree.isEmpty() || !git.isClean("src", "pom.xml")) {
            throw new BenchException(
                    "There are uncommitted changes under src or in pom.xml. Commit them, then accept.");
        }
        Baseline accepted = new Baseline(Disk.FORMAT, commit, tree.get(), Builds.digest(project));
        Disk.writeJson(file(project), accepted);
        return accepted;
    }

    static Optional<Baseline> accepted(Path project) throws IOException {
        return Files.exists(file(project)) ? Optional.of(Disk.read(file(project), Baseline.class)) : Optional.empty();
    }

    /** Returns the accepted commit, or else the oldest that has the same sources. */
    Optional<String> find(Git git) throws IOException {
        if (git.commit(commit).isPresent()) {
            return Optional.of(commit);
        }
        if (git.commit("HEAD").isPresent()) {
            for (String candidate :
                    git.lines("rev-list", "--all", "HEAD", "--full-history", "--reverse", "--", "src/main")) {
                if (git.tree(candidate).equals(Optional.of(tree))) {
                    return Optional.of(candidate);
                }
            }
        }
        return Optional.empty();
    }

    private static Path file(Path project) {
        return project.resolve("results/baseline.json");
    }
}
