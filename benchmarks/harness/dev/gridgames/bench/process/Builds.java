package dev.gridgames.bench.process;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;

/** Builds the library from the working tree or a revision, each with its own pom, and keeps the jars under target. */
public final class Builds {
    private static final String LIBRARY = "gridgames-cli.jar";
    private static final String SUITES = "benchmarks.jar";
    private static final List<String> ALL_SOURCES =
            List.of("src/main", "pom.xml", "benchmarks/suites", "benchmarks/harness", "benchmarks/assembly");

    private static final String LIBRARY_ALONE = "-Dmaven.test.skip=true -Dassembly.skipAssembly=true";

    private final Home home;
    private final List<String> maven;
    private final Optional<Mode> mode;
    private final boolean suitesAreStale;
    private @Nullable Build workingTree;

    /** The build that was packaged together with this harness. */
    public final Build packaged;

    /** {@code maven} is the command that starts Maven, with the options of the build that started the harness. */
    public Builds(Home home, List<String> maven, Optional<Mode> mode) throws IOException {
        this.home = home;
        this.maven = maven;
        this.mode = mode;
        suitesAreStale = suitesChangedSincePackaging();
        packaged = whole(home.scratch());
    }

    public Build workingTree() throws IOException {
        if (workingTree == null) {
            workingTree = suitesAreStale
                    ? whole(build(home.project(), ALL_SOURCES, "the working tree and its benchmarks", "-DskipTests"))
                    : library(home.project(), "the working tree");
        }
        return workingTree;
    }

    /** Returns the working tree's benchmarks. */
    public Benchmarks suites() throws IOException {
        return (suitesAreStale ? workingTree() : packaged).suites();
    }

    /** Returns a revision's library under the packaged benchmarks. */
    public Build of(String commit) throws IOException {
        try (FileSystem sources = home.git().export(commit, home.newFolder("export"))) {
            return library(sources.getPath("/"), "the revision " + Git.shorten(commit));
        }
    }

    /** Returns where the jars of some sources are kept. The same sources give other jars under other options. */
    public static Path cached(Path project, String digest, List<String> mavenOptions) {
        return project.resolve("target/bench-builds/" + digest + "-" + Runtime.version() + "-"
                + Integer.toHexString(mavenOptions.hashCode()));
    }

    /** Returns a digest of some sources that is the same on every system: it leaves out hidden files and carriage returns. */
    public static String digest(Path tree, List<String> parts) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        for (String part : parts) {
            for (Path file : Disk.files(tree.resolve(part))) {
                if (!file.getFileName().toString().startsWith(".")) {
                    files.put(tree.relativize(file).toString().replace('\\', '/'), file);
                }
            }
        }
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            String text = Files.readString(file.getValue(), StandardCharsets.ISO_8859_1);
            DigestUtils.updateDigest(digest, file.getKey() + "\0" + text.replace("\r", "") + "\0");
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private boolean suitesChangedSincePackaging() throws IOException {
        long packagedAt =
                home.project().resolve("target").resolve(SUITES).toFile().lastModified();
        List<Path> sources = new ArrayList<>(Disk.files(home.project().resolve("benchmarks/suites")));
        sources.add(home.project().resolve("pom.xml"));
        return sources.stream().anyMatch(file -> file.toFile().lastModified() > packagedAt);
    }

    private Build library(Path sources, String name) throws IOException {
        return new Build(
                build(sources, Git.SOURCES, name, LIBRARY_ALONE).resolve(LIBRARY), packaged.suites(), List.of());
    }

    private Build whole(Path jars) throws IOException {
        Path library = jars.resolve(LIBRARY);
        Path copy = Files.copy(jars.resolve(SUITES), home.newFolder("suites").resolve("suites.jar"));
        return new Build(library, Benchmarks.of(copy, Build.checksums(library).keySet(), mode), List.of());
    }

    /** Returns a private folder of the jars. */
    private Path build(Path sources, List<String> parts, String name, String skipping) throws IOException {
        Path kept = cached(home.project(), digest(sources, parts), maven.subList(1, maven.size()));
        Path folder = home.newFolder("build");
        Path jars = folder.resolve("target");
        if (Files.exists(kept)) {
            Disk.copyTree(kept, jars);
            return jars;
        }
        System.out.println("Building " + name);
        for (String part : Stream.concat(parts.stream(), Stream.of(".mvn")).toList()) {
            Disk.copyTree(sources.resolve(part), folder.resolve(part));
        }
        List<String> options = Shell.split("-B -q -Dmaven.javadoc.skip=true -Dmaven.source.skip=true " + skipping);
        Child.Ended child = new Child(folder, Shell.words(maven, options, List.of("package")))
                .environment(Builds::forMaven)
                .run();
        if (!child.succeeded() || !Files.exists(jars.resolve(LIBRARY))) {
            // Maven gives the cause first, and ends with advice.
            String errors = child.output()
                    .lines()
                    .filter(line -> line.startsWith("[ERROR]"))
                    .limit(4)
                    .collect(Collectors.joining(" "));
            throw new BenchException("Maven cannot build " + name + ": "
                    + (errors.isEmpty() ? child.failure() : errors).replace(folder + File.separator, ""));
        }
        Path draft = Files.createTempDirectory(Files.createDirectories(kept.getParent()), "draft");
        Disk.copyTree(jars.resolve(LIBRARY), draft.resolve(LIBRARY));
        Disk.copyTree(jars.resolve(SUITES), draft.resolve(SUITES));
        Files.move(draft, kept, StandardCopyOption.ATOMIC_MOVE);
        return jars;
    }

    private static void forMaven(Map<String, String> environment) {
        // Maven is not timed, and may need the JVM's options, as for a proxy.
        environment.putAll(System.getenv());
        Git.isolate(environment);
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        // A build this short is over before the optimising compiler pays, and an older revision does not say so in
        // .mvn.
        environment.merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
        // Maven's launcher would take this for the project to build.
        environment.remove("MAVEN_BASEDIR");
    }
}
