package dev.gridgames.bench.gate;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Git, as seen from the project's folder. Nothing here touches the working tree or the index. */
public record Git(Path project) {
    /** Returns what a command printed, or nothing if it failed or there is no git. */
    Optional<String> run(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("git", "--no-optional-locks"));
        command.addAll(List.of(arguments));
        Process git;
        try {
            git = new ProcessBuilder(command)
                    .directory(project.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
        String printed = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        return exitStatus(git) == 0 ? Optional.of(printed) : Optional.empty();
    }

    /** Returns the revision for a report's reader. */
    public String describe() throws IOException {
        Optional<String> head = commit("HEAD");
        if (head.isEmpty() || tree("HEAD").isEmpty()) {
            return "unknown (no git history)";
        }
        return shorten(head.get()) + (isClean("src", "benchmarks", "pom.xml") ? "" : " with uncommitted changes");
    }

    Optional<String> commit(String revision) throws IOException {
        return run("rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}");
    }

    /** Returns git's id for the content of the library's sources in a commit. */
    Optional<String> tree(String commit) throws IOException {
        return run("rev-parse", "--verify", "--quiet", commit + ":./src/main");
    }

    boolean isClean(String... paths) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("status", "--porcelain", "--untracked-files=all", "--"));
        arguments.addAll(List.of(paths));
        return run(arguments.toArray(String[]::new)).filter(String::isEmpty).isPresent();
    }

    static String shorten(String commit) {
        return commit.substring(0, Math.min(10, commit.length()));
    }

    static int exitStatus(Process process) throws InterruptedIOException {
        try {
            return process.waitFor();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
