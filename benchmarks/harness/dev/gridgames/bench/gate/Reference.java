package dev.gridgames.bench.gate;

import dev.gridgames.bench.plan.Build;
import dev.gridgames.bench.plan.Builds;
import dev.gridgames.bench.plan.Git;
import java.io.IOException;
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
public record Reference(String name, Optional<String> commit, boolean sameSources, String problem) {
    /** Finds a revision, or for an empty string the accepted baseline. */
    public static Reference find(Path project, String revision) throws IOException {
        Git git = new Git(project);
        if (!revision.isEmpty()) {
            String commit = git.require(revision);
            return new Reference(Git.shorten(commit), Optional.of(commit), false, "");
        }
        Optional<Baseline> accepted = Baseline.accepted(project);
        if (accepted.isEmpty()) {
            return new Reference(
                    "",
                    Optional.empty(),
                    false,
                    "no baseline has been accepted. To accept this commit: " + Baseline.ACCEPT);
        }
        Optional<String> commit = accepted.get().find(git);
        String name = Git.shorten(commit.orElse(accepted.get().commit()));
        boolean sameSources = accepted.get().content().equals(Builds.digest(project));
        String problem = sameSources || commit.isPresent()
                ? ""
                : "the code differs from the accepted baseline " + name + ", which this copy cannot reach. "
                        + git.problem()
                                .map(words -> "Git says: " + words)
                                .orElse(
                                        "Use a full clone (git fetch --unshallow), or name another with -Dbench.baseline=REV.");
        return new Reference(name, commit, sameSources, problem);
    }

    /** Returns its build, unless there is a {@link #problem}. */
    Optional<Build> build(Builds builds) throws IOException {
        if (!problem.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(sameSources ? builds.packaged() : builds.of(commit.orElseThrow()));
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
}
