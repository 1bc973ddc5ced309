package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gridgames.Texts;
import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.process.Builds;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Jvm;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Runs the packaged harness, with real forks, in a project of its own. No timing can fail it. */
@Execution(ExecutionMode.CONCURRENT)
class HarnessIT {
    private static final String BRIEF = "--args=-f 1 -wi 0 -i 1 -r 10ms";
    private static final String ANY_SLOWDOWN = "--tolerance=1000000000000";
    private static final String SOLVER = """
            public class %s implements dev.gridgames.Solver<dev.gridgames.dots.Board, Integer> {
                public Integer solve(dev.gridgames.dots.Board board) { return %s; }
                public About about() { return new About("a test", "O(1)", "any board"); }
            }
            """;

    /** Each of these characters has a meaning to the JVM's options, to JMH or to the profiler. */
    private static final String TEMPORARY = "100%p a,b;c";

    @TempDir
    Path folder;

    private RepositoryFixtures project;

    @BeforeEach
    void makeAProject() throws IOException {
        project = RepositoryFixtures.create(folder.resolve("a project"));
        Files.createDirectories(folder.resolve(TEMPORARY));
        for (String jar : List.of("benchmarks", "gridgames-bench", "gridgames-cli")) {
            Disk.copyTree(Path.of("target", jar + ".jar"), file("target/" + jar + ".jar"));
        }
        Disk.copyTree(Path.of("benchmarks/workloads.toml"), file("benchmarks/workloads.toml"));
        project.write("src/main/version", "current");
        project.commit();
        Disk.copyTree(file("target/gridgames-cli.jar"), cachedJar());
    }

    @Test
    void theGateTimesTheBaselineOnlyWhereTheCodeDiffersAndSeesARenamedSolver() throws IOException {
        project.write("src/main/version", "older");
        project.commit();
        Path older = cachedJar();
        Disk.copyTree(file("target/gridgames-cli.jar"), older);
        Path source = folder.resolve("DotsSolver.java");
        Files.writeString(
                source,
                Files.readString(Path.of("src/main/java/dev/gridgames/dots/DotsSolver.java"))
                        .replace("TABLE_DP", "OLD_TABLE"));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "--release",
                                "17",
                                "-cp",
                                older.toString(),
                                "-d",
                                folder.toString(),
                                source.toString()))
                .isZero();
        try (FileSystem jar = FileSystems.newFileSystem(older)) {
            String name = "dev/gridgames/dots/DotsSolver.class";
            Files.copy(folder.resolve(name), jar.getPath(name), StandardCopyOption.REPLACE_EXISTING);
        }

        Child.Ended gate = bench(
                "verify",
                BRIEF,
                ANY_SLOWDOWN,
                "--baseline=HEAD",
                "--save=kept",
                "--include=snake-20x20/(closed|table)|cut-8x8/prefix");
        assertThat(gate.status()).as(gate.errors()).isEqualTo(1);
        assertThat(gate.errors()).contains("The gate FAILED", "dots/old-table: error");
        assertThat(Archive.read(file("results/kept")).gate.benchmarks())
                .extracting(entry -> entry.name, entry -> entry.ratio != null ? "timed" : entry.verdict.toString())
                .containsExactlyInAnyOrder(
                        tuple("dots/snake-20x20/closed-form", "timed"),
                        tuple("dots/snake-20x20/table-dp", "new"),
                        tuple("parity/last-column-cut-8x8/prefix-xor", "same code"),
                        tuple("dots/old-table", "error"));
        assertThat(project.git("status", "--porcelain")).isEqualTo("?? results/");
        assertThat(bench("verify", "--save=kept").errors()).contains("results/kept exists");
    }

    @Test
    void whatCanBeCheckedIsCheckedFirstAndLeavesNoResults() throws IOException {
        assertThat(bench("verify", "--save=" + "x".repeat(300)).errors()).contains("up to 100 letters");
        assertThat(bench("verify", "--include=random-20x20/exhaustive").errors())
                .contains("Nothing was measured", "exhaustive refuses: found");
        File lock = folder.resolve(TEMPORARY).resolve("jmh.lock").toFile();
        try (FileChannel held = FileChannel.open(lock.toPath(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            assertThat(held.lock().isValid()).isTrue();
            assertThat(bench("verify").errors()).contains("holds JMH's lock");
        }
        project.write("src/main/version", "one that was never built");
        project.commit();
        Child.Ended noMaven =
                run(List.of("-Dmaven.home=" + folder.resolve("nowhere")), Map.of(), "verify", "--baseline=HEAD");
        assertThat(noMaven.errors()).contains("Maven cannot build the revision", "nowhere");
        assertThat(noMaven.output()).doesNotContain("Timing");
        assertThat(file("results")).doesNotExist();
    }

    @Test
    void aHooksVariablesDoNotLeadGitToAnotherRepository() throws IOException {
        RepositoryFixtures other = RepositoryFixtures.create(folder.resolve("other"));
        other.commit();
        Map<String, String> hook = Map.of(
                "GIT_DIR",
                other.root().resolve(".git").toString(),
                "GIT_INDEX_FILE",
                other.root().resolve(".git/index").toString());
        assertThat(run(List.of(), hook, "accept").output()).contains(project.git("rev-parse", "HEAD"));
        Map<String, String> setting =
                Map.of("GIT_CONFIG_COUNT", "1", "GIT_CONFIG_KEY_0", "core.abbrev", "GIT_CONFIG_VALUE_0", "nonsense");
        assertThat(run(List.of(), setting, "accept").errors())
                .as("the user's settings reach git")
                .contains("nonsense");
    }

    @Test
    void versusRanksAJavaFileAndFailsOnlyTheSolversThatAreWrongOrStuck() throws IOException {
        // In a package, with a file beside it, and with a thread that never ends.
        Path right = Files.writeString(
                folder.resolve("Right.java"), "package a.b;\n" + SOLVER.formatted("Right", "Beside.solve(board)"));
        Files.writeString(folder.resolve("Beside.java"), """
                package a.b;
                class Beside {
                    static { java.util.concurrent.Executors.newFixedThreadPool(1).execute(() -> {}); }
                    static int solve(dev.gridgames.dots.Board board) { return dev.gridgames.dots.Dots.GAME.solve(board); }
                }
                """);
        Path stuck = Files.writeString(
                folder.resolve("Stuck.java"),
                SOLVER.formatted("Stuck", "java.util.stream.Stream.generate(() -> 0).reduce(0, Integer::sum)"));
        Path wrong = Files.writeString(folder.resolve("Wrong.java"), SOLVER.formatted("Wrong", "99"));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", "target/gridgames-cli.jar", wrong.toString()))
                .isZero();
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("mine.jar")))) {
            jar.putNextEntry(new ZipEntry("Wrong.class"));
            Files.copy(folder.resolve("Wrong.class"), jar);
            jar.putNextEntry(new ZipEntry("META-INF/services/dev.gridgames.Solver"));
            jar.write("Wrong".getBytes(StandardCharsets.UTF_8));
        }
        Child.Ended versus = bench(
                "versus",
                folder.resolve("mine.jar").toString(),
                right.toString(),
                stuck.toString(),
                BRIEF + " -to 3s",
                "--on",
                "dots/most-states-3x4");
        assertThat(versus.status()).as(versus.errors()).isEqualTo(1);
        assertThat(Archive.read(file("target/versus")).rows)
                .extracting(row -> row.contender, Row::isTimed)
                .containsExactly(tuple("Wrong", false), tuple("Right", true), tuple("Stuck", false));
        assertThat(versus.errors()).contains("Wrong: on case 1, found '99'", "Stuck: it ran out of time.");
        assertThat(file("target/failures/dots-most-states-3x4-Wrong.in"))
                .content()
                .startsWith("3 4\n");
    }

    /** The stretch would end after about 160 ms. The solver sleeps, so a busy machine only lengthens it. */
    @Test
    void aSolverWhoseTimeComesInWavesIsMeasuredForLongerAndMayUseALibrary() throws IOException {
        Path library = Files.createDirectory(folder.resolve("lib")).resolve("waves.jar");
        Path waves = Files.writeString(folder.resolve("Waves.java"), """
                public class Waves {
                    static int calls;
                    public static int pause() {
                        java.util.concurrent.locks.LockSupport.parkNanos(calls++ % 2 == 0 ? 15_000_000 : 45_000_000);
                        return 0;
                    }
                }
                """);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", waves.toString()))
                .isZero();
        try (FileSystem jar = FileSystems.newFileSystem(library, Map.of("create", true))) {
            Files.move(folder.resolve("Waves.class"), jar.getPath("Waves.class"));
        }
        project.write(
                "Mine.java", SOLVER.formatted("Mine", "Waves.pause() + dev.gridgames.dots.Dots.GAME.solve(board)"));

        Child.Ended versus =
                bench("versus", "Mine.java", "--class-path=../lib/*", "--args=-f 1 -wi 0", "--on=dots/most-states-3x4");

        assertThat(versus.status()).as(versus.errors()).isZero();
        Fork fork = Archive.read(file("target/versus")).rows.get(0).forks.get(0);
        assertThat(fork.nanos() * fork.iterations().size()).isGreaterThan(300e6);
    }

    @Test
    void aTimelineStartsWhereTheBranchDidAndSkipsACommitThatDoesNotBuild() throws IOException {
        String start = project.git("rev-parse", "--short=10", "HEAD");
        project.write("src/main/version", "later on main");
        project.commit();
        project.git("switch", "-c", "topic", "HEAD^");
        project.write("src/main/version", "broken");
        project.commit();
        List<String> noMaven = List.of("-Dmaven.home=" + folder.resolve("nowhere"));
        // Options that the JVM takes from the environment must not reach our own command, whose output they would
        // spoil.
        Child.Ended timeline = run(
                noMaven,
                Map.of("JAVA_TOOL_OPTIONS", "-Xlog:gc"),
                "versus",
                "closed-form@main..HEAD",
                "--on",
                "dots/start-up",
                BRIEF);
        assertThat(timeline.status()).as(timeline.errors()).isZero();
        assertThat(Archive.read(file("target/versus")).rows)
                .map(row -> row.contender)
                .containsExactly("closed-form@" + start);
        assertThat(timeline.output())
                .contains(project.git("rev-parse", "--short=10", "HEAD") + ", \"Change\", does not build");
        assertThat(bench("versus", "closed-form@HEAD..HEAD^").errors()).contains("older revision first");
        assertThat(bench("versus", "closed-form", "--time-limit", "1d").errors())
                .contains("expected a number of seconds");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void raceTracesAWrongAnswerACrashAndATimeOutToTheirCase() throws IOException {
        assumeTrue(new Child(folder, List.of("g++", "--version")).run().succeeded(), "Skipped: g++ is not on the PATH");
        String cases = Texts.CASES.resolve("dots-samples.in").toAbsolutePath().toString();
        Path contest = Files.writeString(folder.resolve("a.cpp"), """
                #include <cstdio>
                int main() {
                #ifndef ONLINE_JUDGE
                  return 1;
                #endif
                  fclose(fopen("output.txt", "w"));
                  puts("-5\\n7");
                }
                """);
        project.write("output.txt", "mine");
        String second = "grep -q '^5 5'";
        Child.Ended race = bench(
                "race",
                "dots",
                "echo -5; echo 6",
                contest.toString(),
                second + " && exit 3; echo -5",
                second + " && sleep 60; echo -5",
                "--on",
                cases,
                "--timeout=0.5");
        assertThat(race.status()).as(race.errors()).isEqualTo(1);
        assertThat(Archive.read(file("target/race")).rows)
                .map(row -> row.failure.replaceFirst("\\. The case is saved.*", ""))
                .containsExactly(
                        "",
                        "",
                        "on case 2, found '7', expected '6'",
                        "on case 2, it ended with status 3",
                        "on case 2, it ran out of time");
        assertThat(file("output.txt")).hasContent("mine");
    }

    private Path cachedJar() throws IOException {
        return Builds.cached(project.root(), Builds.digest(project.root(), Git.SOURCES), List.of())
                .resolve("gridgames-cli.jar");
    }

    private Path file(String name) {
        return project.root().resolve(name);
    }

    private Child.Ended bench(String... arguments) throws IOException {
        return run(List.of(), Map.of(), arguments);
    }

    /** A temporary folder of its own keeps it clear of JMH's lock. */
    private Child.Ended run(List<String> flags, Map<String, String> environment, String... arguments)
            throws IOException {
        List<String> all = new ArrayList<>(flags);
        all.add("-Djava.io.tmpdir=" + folder.resolve(TEMPORARY));
        all.addAll(0, List.of(Jvm.RUNNING.java(), "-XX:TieredStopAtLevel=1"));
        all.addAll(List.of("-jar", "target/gridgames-bench.jar"));
        all.addAll(List.of(arguments));
        return new Child(project.root(), all)
                .environment(variables -> variables.putAll(environment))
                .run();
    }
}
