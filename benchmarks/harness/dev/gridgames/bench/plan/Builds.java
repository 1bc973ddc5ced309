package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Builds the library from the working tree or a revision, each with its own pom, and keeps the jars under target. */
public final class Builds {
    private static final String LIBRARY = "gridgames-cli.jar";

    private final Home home;
    private final List<String> mavenCommand;
    private final Path suites;

    /** {@code mavenCommand} starts Maven, with any options that it needs on this machine. */
    public Builds(Home home, List<String> mavenCommand) throws IOException {
        this.home = home;
        this.mavenCommand = mavenCommand;
        // Without the current library, which would otherwise stand in for what another revision lacks.
        suites = Files.copy(
                home.scratch().resolve("benchmarks.jar"),
                home.newFolder("suites").resolve("suites.jar"));
        try (FileSystem jar = FileSystems.newFileSystem(suites)) {
            for (String name : Build.checksums(packaged().library()).keySet()) {
                if (name.startsWith("dev/gridgames/")) {
                    Files.deleteIfExists(jar.getPath(name));
                }
            }
        }
    }

    /** Returns the build that was packaged together with this harness. */
    public Build packaged() {
        return new Build(home.scratch().resolve(LIBRARY), suites, List.of());
    }

    public Build workingTree() throws IOException {
        return build(home.project(), "the working tree");
    }

    public Build of(String commit) throws IOException {
        Path zip = home.newFolder("export").resolve("sources.zip");
        new Git(home.project()).lines("archive", "--format=zip", "-0", "--output=" + zip, commit);
        try (FileSystem archive = FileSystems.newFileSystem(zip)) {
            return build(archive.getPath("/"), "the revision " + Git.shorten(commit));
        }
    }

    /** Returns where the jar of a source tree is kept. */
    public static Path cached(Path project, Path sources) throws IOException {
        return project.resolve("target/bench-builds/" + digest(sources) + "-" + Runtime.version() + ".jar");
    }

    /** Returns a digest of the library's sources that is the same on every system: it leaves out hidden files and carriage returns. */
    public static String digest(Path tree) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        for (String part : Git.SOURCES) {
            for (Path file : Disk.files(tree.resolve(part))) {
                if (!file.getFileName().toString().startsWith(".")) {
                    files.put(tree.relativize(file).toString().replace('\\', '/'), file);
                }
            }
        }
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Map.Entry<String, Path> file : files.entrySet()) {
                String text = Files.readString(file.getValue(), StandardCharsets.ISO_8859_1)
                        .replace("\r", "");
                digest.update((file.getKey() + "\0" + text + "\0").getBytes(StandardCharsets.UTF_8));
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException required) {
            throw new IllegalStateException(required);
        }
    }

    private Build build(Path sources, String name) throws IOException {
        Path kept = cached(home.project(), sources);
        Path folder = home.newFolder("build");
        Path jar = folder.resolve("target").resolve(LIBRARY);
        if (Files.exists(kept)) {
            Disk.copyTree(kept, jar);
            return new Build(jar, suites, List.of());
        }
        System.out.println("Building " + name);
        for (String part :
                Stream.concat(Git.SOURCES.stream(), Stream.of(".mvn")).toList()) {
            Disk.copyTree(sources.resolve(part), folder.resolve(part));
        }
        Child maven = Child.run(maven(folder));
        if (maven.status() != 0 || !Files.exists(jar)) {
            throw new BenchException(
                    "Maven cannot build " + name + ": " + maven.words().replace(folder + File.separator, ""));
        }
        Files.createDirectories(kept.getParent());
        Path draft = Files.copy(jar, kept.resolveSibling("draft"), StandardCopyOption.REPLACE_EXISTING);
        Files.move(draft, kept, StandardCopyOption.ATOMIC_MOVE);
        return new Build(jar, suites, List.of());
    }

    private ProcessBuilder maven(Path folder) {
        List<String> command = new ArrayList<>(mavenCommand);
        command.addAll(Shell.split("-B -q -Dmaven.test.skip=true -Dmaven.javadoc.skip=true -Dmaven.source.skip=true"
                + " -Dassembly.skipAssembly=true package"));
        ProcessBuilder maven = Git.isolated(folder, command);
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // A build this short is over before the optimising compiler pays.
        maven.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
        // Maven's launcher would take this for the project to build.
        maven.environment().remove("MAVEN_BASEDIR");
        return maven;
    }
}
