package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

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
        Optional<String> commit = git.commit("HEAD");
        Optional<String> tree = git.tree("HEAD");
        if (commit.isEmpty() || tree.isEmpty()) {
            throw new BenchException("Only a commit can be accepted: run this at the top of a git checkout.");
        }
        if (!git.isClean("src", "pom.xml")) {
            throw new BenchException(
                    "There are uncommitted changes under src or in pom.xml. Commit them, then accept.");
        }
        Baseline accepted = new Baseline(Disk.FORMAT, commit.get(), tree.get(), digest(project));
        Disk.writeJson(file(project), accepted);
        return accepted;
    }

    static Optional<Baseline> accepted(Path project) throws IOException {
        return Files.exists(file(project)) ? Optional.of(Disk.read(file(project), Baseline.class)) : Optional.empty();
    }

    boolean isIn(Path project) throws IOException {
        return content.equals(digest(project));
    }

    /** Returns the accepted commit, or else the oldest that has the same sources. */
    Optional<String> find(Git git) throws IOException {
        if (git.commit(commit).isPresent()) {
            return Optional.of(commit);
        }
        List<String> candidates = git.run("rev-list", "--all", "HEAD", "--full-history", "--reverse", "--", "src/main")
                .orElse("")
                .lines()
                .toList();
        for (String candidate : candidates) {
            if (git.tree(candidate).equals(Optional.of(tree))) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    private static Path file(Path project) {
        return project.resolve("results/baseline.json");
    }

    /** Is the same on every system: it leaves out hidden files and carriage returns. */
    private static String digest(Path project) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> sources = Files.walk(project.resolve("src/main"))) {
            Stream.concat(sources, Stream.of(project.resolve("pom.xml")))
                    .filter(file -> Files.isRegularFile(file)
                            && !file.getFileName().toString().startsWith("."))
                    .forEach(file ->
                            files.put(project.relativize(file).toString().replace('\\', '/'), file));
        }
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (String name : files.keySet()) {
                String text = Files.readString(files.get(name), StandardCharsets.ISO_8859_1)
                        .replace("\r", "");
                digest.update((name + "\0" + text + "\0").getBytes(StandardCharsets.UTF_8));
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException required) {
            throw new IllegalStateException(required);
        }
    }
}
