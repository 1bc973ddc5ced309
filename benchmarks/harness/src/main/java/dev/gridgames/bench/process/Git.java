package dev.gridgames.bench.process;

import dev.gridgames.bench.data.BenchException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Git, as seen from the project's folder. Nothing here touches the working tree or the index. */
public record Git(Path top) {

    private static final List<String> GIT =
            Shell.split("git --no-optional-locks -c color.ui=false -c log.showSignature=false");

    /** A hook sets these to the repository that called it, and a child that inherited them would work on that. */
    private static final List<String> REPOSITORY_VARIABLES = Uncheck.get(Git::repositoryVariables);

    /** Takes out of an environment whatever points git at another repository. */
    public static void isolate(Map<String, String> environment) {
        environment.keySet().removeAll(REPOSITORY_VARIABLES);
    }

    /** Opens a commit's files, which are kept in {@code folder}. */
    public FileSystem export(String commit, Path folder) throws IOException {
        Path zip = folder.resolve("sources.zip");
        lines("archive", "--format=zip", "-0", "--output=" + zip, commit);
        return FileSystems.newFileSystem(zip);
    }

    /** Returns the lines that a command printed, or throws with git's own reason. */
    public List<String> lines(String... arguments) throws IOException {
        Child.Ended git = run(List.of(arguments));
        if (!git.succeeded()) {
            throw new BenchException("git " + arguments[0] + " failed: " + git.words());
        }
        return git.output().lines().toList();
    }

    /** Returns a command's lines for some paths alone. */
    public List<String> linesOn(List<String> paths, String... arguments) throws IOException {
        return lines(Shell.words(List.of(arguments), List.of("--"), paths).toArray(String[]::new));
    }

    /** Returns git's own reason for not working here, if it has one. */
    public Optional<String> problem() throws IOException {
        Child.Ended git = run(List.of("rev-parse", "--git-dir"));
        return git.succeeded() ? Optional.empty() : Optional.of(git.words());
    }

    /** Returns the revision for a report's reader. */
    public String describe(List<String> sources) throws IOException {
        if (id("HEAD:./").isEmpty()) {
            return "unknown (no git history)";
        }
        return shorten(require("HEAD")) + (isClean(sources) ? "" : " with uncommitted changes");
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

    /** Returns whether the project is meant to have a history, even if git cannot read it. A source archive is not. */
    public boolean isCheckout() throws IOException {
        if (problem().isEmpty()) {
            return Files.exists(top.resolve(".git")) || id("HEAD:./pom.xml").isPresent();
        }
        return Stream.iterate(top.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .anyMatch(folder -> Files.exists(folder.resolve(".git")));
    }

    public boolean isClean(List<String> paths) throws IOException {
        return linesOn(paths, "status", "--porcelain", "--untracked-files=all").isEmpty();
    }

    public String subject(String commit) throws IOException {
        return String.join("", lines("log", "-1", "--format=%s", commit));
    }

    /** Returns whether a shallow clone ends at a commit, which then seems to have added every file. */
    public boolean endsAt(String commit) throws IOException {
        return commit(commit + "^").isEmpty()
                && lines("rev-parse", "--is-shallow-repository").contains("true");
    }

    public static String shorten(String commit) {
        return commit.substring(0, Math.min(10, commit.length()));
    }

    /** Returns git's id for anything that it can name. */
    public Optional<String> id(String name) throws IOException {
        Child.Ended git = run(List.of("rev-parse", "--verify", "--quiet", "--end-of-options", name));
        return git.succeeded() ? Optional.of(git.output()) : Optional.empty();
    }

    private Child.Ended run(List<String> arguments) throws IOException {
        return new Child(top, Shell.words(GIT, arguments))
                .environment(Git::isolate)
                .run();
    }

    /** Git itself keeps the user's settings, such as safe.directory, when it turns to another repository. */
    private static List<String> repositoryVariables() throws IOException {
        String names = new Child(Path.of(""), List.of("git", "rev-parse", "--local-env-vars"))
                .run()
                .output();
        return names.lines()
                .filter(name -> !name.matches("GIT_CONFIG_(COUNT|PARAMETERS)"))
                .toList();
    }
}
