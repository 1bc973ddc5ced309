package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Git, as seen from the project's folder. Nothing here touches the working tree or the index. */
public record Git(Path project) {
    /** What a build of the library depends on. */
    public static final List<String> SOURCES = List.of("src/main", "pom.xml");

    /** A hook sets these to the repository that called it, and a child that inherited them would work on that. */
    private static final List<String> REPOSITORY_VARIABLES = repositoryVariables();

    /** Returns a command to run in a folder, with nothing in its environment that points git elsewhere. */
    public static ProcessBuilder isolated(Path folder, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(REPOSITORY_VARIABLES);
        return builder;
    }

    /** Returns the lines that a command printed, or throws with git's own reason. */
    public List<String> lines(String... arguments) throws IOException {
        Child git = run(arguments);
        if (git.status() != 0) {
            throw new BenchException("git " + arguments[0] + " failed: " + git.words());
        }
        return git.output().lines().toList();
    }

    /** Returns git's own reason for not working here, if it has one. */
    public Optional<String> problem() throws IOException {
        Child git = run("rev-parse", "--git-dir");
        return git.status() == 0 ? Optional.empty() : Optional.of(git.words());
    }

    /** Returns the revision for a report's reader. */
    public String describe() throws IOException {
        if (tree("HEAD").isEmpty()) {
            return "unknown (no git history)";
        }
        return shorten(require("HEAD")) + (isClean("src", "benchmarks", "pom.xml") ? "" : " with uncommitted changes");
    }

    public Optional<String> commit(String revision) throws IOException {
        return id(revision + "^{commit}");
    }

    /** Returns a revision's commit, or throws with the reason that there is none. */
    public String require(String revision) throws IOException {
        Optional<String> commit = commit(revision);
        if (commit.isEmpty()) {
            throw new BenchException("'" + revision + "' is no revision that git knows here."
                    + problem().map(words -> " Git says: " + words).orElse(""));
        }
        return commit.get();
    }

    /** Returns git's id for the content of the library's sources in a commit. */
    public Optional<String> tree(String commit) throws IOException {
        return id(commit + ":./src/main");
    }

    public boolean isClean(String... paths) throws IOException {
        return lines(with(List.of(paths), "status", "--porcelain", "--untracked-files=all"))
                .isEmpty();
    }

    /** Returns a command's lines for the library's sources alone. */
    public List<String> ofSources(String... arguments) throws IOException {
        return lines(with(SOURCES, arguments));
    }

    public static String shorten(String commit) {
        return commit.substring(0, Math.min(10, commit.length()));
    }

    private Optional<String> id(String name) throws IOException {
        Child git = run("rev-parse", "--verify", "--quiet", "--end-of-options", name);
        return git.status() == 0 ? Optional.of(git.output()) : Optional.empty();
    }

    private Child run(String... arguments) throws IOException {
        Stream<String> git =
                Stream.of("git", "--no-optional-locks", "-c", "color.ui=false", "-c", "log.showSignature=false");
        return Child.run(
                isolated(project, Stream.concat(git, Stream.of(arguments)).toList()));
    }

    private static String[] with(List<String> paths, String... arguments) {
        return Stream.of(List.of(arguments), List.of("--"), paths)
                .flatMap(List::stream)
                .toArray(String[]::new);
    }

    private static List<String> repositoryVariables() {
        try {
            return Child.run(new ProcessBuilder("git", "rev-parse", "--local-env-vars"))
                    .output()
                    .lines()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
