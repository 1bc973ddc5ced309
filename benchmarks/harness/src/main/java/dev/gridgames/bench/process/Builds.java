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
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Builds the working tree or a revision in a copy, each with its own pom, and keeps what comes of it under target. */
public final class Builds {
    /** The property that tells the plugin's goal {@code describe} where to write. */
    public static final String DESCRIPTIONS = "bench.descriptions";

    private static final String INDEX = "build.json";
    private static final int ERRORS_QUOTED = 4;

    private final Home home;
    private final Project project;
    private final Optional<Mode> mode;
    private @Nullable Build workingTree;
    private @Nullable Benchmarks benchmarks;

    /**
     * One module's class path, as the goal {@code describe} writes it.
     *
     * @param own the folders of this and other modules, and {@code libraries} the rest
     * @param benchmarks the folder of its benchmarks, if it has any, which is in neither list
     */
    public record Module(
            List<String> own,
            List<String> libraries,
            @Nullable String benchmarks) {}

    public Builds(Home home, Optional<Mode> mode) {
        this.home = home;
        this.project = home.project();
        this.mode = mode;
    }

    /** Returns what is in the tree now, whatever was packaged. */
    public Build workingTree() throws IOException {
        if (workingTree == null) {
            if (benchmarksAreStale()) {
                Path kept = kept(
                        digest(home.top()) + "-whole",
                        "the working tree and its benchmarks",
                        this::copyTree,
                        this::buildWhole);
                Module whole = index(kept);
                benchmarks = benchmarks(kept.resolve(whole.benchmarks), whole.libraries);
                workingTree = new Build(benchmarks, code(kept), List.of());
            } else if (project.codeSources().areIn(home.top())) {
                workingTree = new Build(benchmarks(), packagedCode(), List.of());
            } else {
                Path kept = kept(digest(home.top()), "the working tree", this::copyTree, this::buildCode);
                workingTree = new Build(benchmarks(), code(kept), List.of());
            }
        }
        return workingTree;
    }

    /** Returns the working tree if it has been built, and else what was packaged. That will do to make and check inputs. */
    public Build latest() throws IOException {
        return workingTree != null || benchmarksAreStale()
                ? workingTree()
                : new Build(benchmarks(), packagedCode(), List.of());
    }

    /** Returns the benchmarks that are in the tree now. */
    public Benchmarks benchmarks() throws IOException {
        if (benchmarks == null) {
            benchmarks = benchmarksAreStale()
                    ? workingTree().benchmarks()
                    : benchmarks(home.top().resolve(project.benchmarks()), project.libraries());
        }
        return benchmarks;
    }

    /** Returns a revision's code under today's benchmarks. */
    public Build of(String commit) throws IOException {
        try (FileSystem sources = home.git().export(commit, home.newFolder("export"))) {
            Path top = sources.getPath("/");
            // A module of benchmarks may choose the versions of the code's libraries, but not those inside a jar.
            boolean asPackaged = project.codeSources().areIn(top)
                    && (project.jarOptions() != null
                            || project.benchmarkSources().areIn(top))
                    && project.isIntactIn(home.top());
            Code code = asPackaged
                    ? packagedCode()
                    : code(kept(commit, revision(commit), copy -> Disk.copyTree(top, copy), this::buildCode));
            return new Build(benchmarks(), code, List.of());
        }
    }

    /** Returns the benchmarks that a revision had. */
    public List<BenchmarkListEntry> listedIn(String commit) throws IOException {
        try (FileSystem sources = home.git().export(commit, home.newFolder("export"))) {
            IOConsumer<Path> export = copy -> Disk.copyTree(sources.getPath("/"), copy);
            Path kept = project.jarOptions() == null
                    ? kept(commit, revision(commit), export, this::buildCode)
                    : kept(commit + "-list", "the benchmarks of " + revision(commit), export, this::buildList);
            String folder = index(kept).benchmarks;
            return folder == null
                    ? List.of()
                    : Benchmarks.listed(kept.resolve(folder).resolve(Benchmarks.LIST));
        }
    }

    /** Returns the plugin's goal that describes a build, by its whole name. */
    private static String describeGoal() throws IOException {
        return IOUtils.resourceToString(
                                "META-INF/bench-plugin.txt", StandardCharsets.UTF_8, Builds.class.getClassLoader())
                        .strip()
                + ":describe";
    }

    private static String revision(String commit) {
        return "the revision " + Git.shorten(commit);
    }

    private boolean benchmarksAreStale() throws IOException {
        return !project.benchmarkSources().areIn(home.top()) || !project.isIntactIn(home.top());
    }

    private String digest(Path top) throws IOException {
        return Project.Sources.digest(
                top,
                Shell.words(
                        project.codeSources().paths(),
                        project.benchmarkSources().paths()));
    }

    private Benchmarks benchmarks(Path folder, List<String> libraries) throws IOException {
        return Benchmarks.in(home.copyOf(folder), libraries).inMode(mode);
    }

    private Code packagedCode() throws IOException {
        return code(home.top(), project.code(), project.libraries());
    }

    private Code code(Path kept) throws IOException {
        Module index = index(kept);
        return code(kept, index.own, index.libraries);
    }

    private Code code(Path folder, List<String> own, List<String> libraries) throws IOException {
        List<Path> copies = new ArrayList<>();
        for (String entry : own) {
            copies.add(home.copyOf(folder.resolve(entry)));
        }
        Stream<String> used = project.jarOptions() == null ? libraries.stream() : Stream.empty();
        return new Code(copies, used.filter(jar -> !Benchmarks.isJmh(jar)).toList());
    }

    private static Module index(Path kept) throws IOException {
        return Disk.JSON.fromJson(Files.readString(kept.resolve(INDEX)), Module.class);
    }

    /** Returns the folder in which a build is kept. The same sources give another build under other options. */
    private Path kept(String key, String name, IOConsumer<Path> sources, IOFunction<Path, Module> build)
            throws IOException {
        int options = Objects.hash(project.maven(), project.modules(), project.jarOptions());
        Path kept = home.top()
                .resolve("target/bench-builds/" + key + "-" + Runtime.version() + "-" + Integer.toHexString(options));
        if (Files.exists(kept)) {
            return kept;
        }
        System.out.println("Building " + name);
        Path copy = home.newFolder("build");
        sources.accept(copy);
        Module built;
        try {
            built = build.apply(copy);
        } catch (BenchException broken) {
            throw new BenchException(
                    "Maven cannot build " + name + ": " + broken.getMessage().replace(copy + File.separator, ""),
                    broken);
        }
        Path draft = Files.createTempDirectory(Files.createDirectories(kept.getParent()), "draft");
        List<String> own = new ArrayList<>();
        for (String entry : built.own) {
            own.add(own.size() + "-" + new File(entry).getName());
            Disk.copyTree(copy.resolve(entry), draft.resolve(own.get(own.size() - 1)));
        }
        if (built.benchmarks != null) {
            Disk.copyTree(copy.resolve(built.benchmarks), draft.resolve("benchmarks"));
        }
        Disk.write(
                draft.resolve(INDEX),
                Disk.json(new Module(own, built.libraries, built.benchmarks == null ? null : "benchmarks")));
        Files.move(draft, kept, StandardCopyOption.ATOMIC_MOVE);
        return kept;
    }

    /** Copies all but git's files and what Maven has built. */
    private void copyTree(Path copy) throws IOException {
        FileUtils.copyDirectory(
                home.top().toFile(),
                copy.toFile(),
                file -> !file.getName().equals(".git")
                        && !(file.getName().equals("target") && new File(file.getParentFile(), "pom.xml").exists()));
    }

    private Module buildWhole(Path copy) throws IOException {
        maven(copy, List.of("-DskipTests", "package"));
        BenchException.require(Files.exists(copy.resolve(project.launcher())), "it made no " + project.launcher());
        Project built = Project.in(copy.resolve(project.launcher()));
        return new Module(built.code(), built.libraries(), built.benchmarks());
    }

    private Module buildList(Path copy) throws IOException {
        maven(copy, List.of("-DskipTests", "package"));
        Stream<Path> lists = Disk.files(copy).stream().filter(file -> file.endsWith(Benchmarks.LIST));
        return new Module(
                List.of(),
                List.of(),
                lists.findFirst()
                        .map(list -> list.getParent().getParent().toString())
                        .orElse(null));
    }

    private Module buildCode(Path copy) throws IOException {
        if (project.jarOptions() != null) {
            maven(copy, Shell.split(project.jarOptions() + " -Dmaven.test.skip=true package"));
            BenchException.require(
                    Files.exists(copy.resolve(project.code().get(0))),
                    "it made no " + project.code().get(0));
            return new Module(project.code(), List.of(), null);
        }
        Path descriptions = home.newFolder("modules");
        maven(copy, List.of("-D" + DESCRIPTIONS + "=" + descriptions, "process-test-classes", describeGoal()));
        // The revision may be older than some of today's modules.
        Set<String> own = new LinkedHashSet<>();
        Set<String> libraries = new LinkedHashSet<>();
        String itsBenchmarks = null;
        for (String id : project.modules()) {
            Path file = descriptions.resolve(id);
            if (Files.exists(file) && itsBenchmarks == null) {
                Module module = Disk.JSON.fromJson(Files.readString(file), Module.class);
                own.addAll(module.own);
                libraries.addAll(module.libraries);
                itsBenchmarks = module.benchmarks;
            }
        }
        BenchException.require(!own.isEmpty(), "it has no code in the modules " + String.join(", ", project.modules()));
        return new Module(List.copyOf(own), List.copyOf(libraries), itsBenchmarks);
    }

    private void maven(Path copy, List<String> goals) throws IOException {
        List<String> options = Shell.split("-B -q -Dmaven.javadoc.skip=true -Dmaven.source.skip=true");
        Child.Ended child = new Child(copy, Shell.words(project.maven(), options, goals))
                .environment(Builds::forMaven)
                .run();
        // Maven gives the cause first, and ends with advice.
        String errors = child.output()
                .lines()
                .filter(line -> line.startsWith("[ERROR]"))
                .limit(ERRORS_QUOTED)
                .collect(Collectors.joining(" "));
        BenchException.require(child.succeeded(), errors.isEmpty() ? child.failure() : errors);
    }

    private static void forMaven(Map<String, String> environment) {
        // Maven is not timed, and may need the JVM's options, as for a proxy.
        environment.putAll(System.getenv());
        Git.isolate(environment);
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        // A build this short is over before the optimising compiler pays.
        environment.merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
        // Maven's launcher would take this for the project to build.
        environment.remove("MAVEN_BASEDIR");
    }
}
