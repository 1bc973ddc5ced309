package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Lineup;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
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
    private static final String BROKEN = "src/main/java/dev/gridgames/Broken.java";
    private static final String SOLVER = """
            public class %s implements dev.gridgames.Solver<dev.gridgames.dots.Board, Integer> {
                public Integer solve(dev.gridgames.dots.Board board) { return %s; }
                public About about() { return new About("a test", "O(1)", "any board"); }
            }
            """;

    /** Each of these characters has a meaning to the JVM's options, to JMH or to the profiler. */
    private static final String TEMPORARY = "100%p a,b";

    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void copyTheProjectAsItWasPackaged() throws IOException {
        project = folder.resolve("a project");
        Files.createDirectories(folder.resolve(TEMPORARY));
        for (String part : Shell.split(
                ".gitignore .mvn pom.xml src/pom.xml src/main benchmarks/pom.xml benchmarks/suites benchmarks/workloads.toml"
                        + " target/gridgames-bench.jar target/gridgames-cli.jar target/suites/classes")) {
            Disk.copyTree(Path.of(part), file(part));
        }
        git("init", "--initial-branch=main", "--template=");
        commit();
    }

    @Test
    void theGateTimesTheBaselineOnlyWhereTheCodeDiffersAndSeesARenamedSolver() throws IOException {
        Path solvers = file("src/main/java/dev/gridgames/dots/DotsSolver.java");
        Path workloads = file("benchmarks/workloads.toml");
        Files.writeString(solvers, Files.readString(solvers).replace("TABLE_DP", "OLD_TABLE"));
        Files.writeString(
                workloads,
                Files.readString(workloads).replace("workloads = [", "workloads = [{ name = 'dots/snake-9x9' },"));
        commit();
        git("checkout", "HEAD^", "--", ".");

        Child.Ended gate = bench(
                "verify",
                BRIEF,
                ANY_SLOWDOWN,
                "--baseline=HEAD",
                "--save=kept",
                "--include=snake-20x20/(closed|table)|cut-8x8/prefix|9x9");
        assertThat(gate.status()).as(gate.errors()).isEqualTo(1);
        assertThat(gate.errors()).contains("The gate FAILED", "dots/old-table: error");
        assertThat(Archive.read(file("results/kept"), new GameSuites()).gate.benchmarks())
                .extracting(entry -> entry.name, entry -> entry.ratio != null ? "timed" : entry.verdict.toString())
                .containsExactlyInAnyOrder(
                        tuple("dots/snake-20x20/closed-form", "timed"),
                        tuple("dots/snake-20x20/table-dp", "new"),
                        tuple("parity/last-column-cut-8x8/prefix-xor", "same code"),
                        tuple("dots/snake-9x9", "gone"),
                        tuple("dots/old-table", "error"));
        assertThat(git("ls-files", "--others", "--exclude-standard", "--directory"))
                .isEqualTo("results/");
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
        assertThat(file("results")).doesNotExist();
    }

    @Test
    void aBaselineThatDoesNotBuildFailsTheGateAfterTheReportIsWritten() throws IOException {
        Disk.write(file(BROKEN), "broken");
        commit();
        Files.delete(file(BROKEN));
        Child.Ended gate = bench("verify", BRIEF, "--baseline=HEAD", "--include=snake-20x20/closed");
        assertThat(gate.status()).isEqualTo(1);
        assertThat(gate.errors())
                .contains("nothing was compared", "Maven cannot build the revision", "Broken.java", "accept");
        assertThat(file("results/latest/report.html")).exists();
    }

    @Test
    void aHooksVariablesDoNotLeadGitToAnotherRepository() throws IOException {
        Path other = folder.resolve("other");
        git("init", other.toString());
        Map<String, String> hook = Map.of(
                "GIT_DIR",
                other.resolve(".git").toString(),
                "GIT_INDEX_FILE",
                other.resolve(".git/index").toString());
        assertThat(run(List.of(), hook, "accept").output()).contains(git("rev-parse", "HEAD"));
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
        assertThat(Archive.read(file("target/versus"), new GameSuites()).rows)
                .extracting(row -> row.contender, Row::isTimed)
                .containsExactly(tuple("Wrong", false), tuple("Right", true), tuple("Stuck", false));
        assertThat(versus.errors()).contains("Wrong: on case 1, found '99'", "Stuck: it ran out of time", "option -to");
        assertThat(file("target/failures/dots-most-states-3x4-Wrong.in"))
                .content()
                .startsWith("3 4\n");
    }

    @Test
    void aSolverMayUseALibrary() throws IOException {
        Path library = Files.createDirectory(folder.resolve("lib")).resolve("waves.jar");
        Path waves = Files.writeString(folder.resolve("Waves.java"), """
                public class Waves {
                    public static int pause() {
                        java.util.concurrent.locks.LockSupport.parkNanos(15_000_000);
                        return 0;
                    }
                }
                """);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", waves.toString()))
                .isZero();
        try (FileSystem jar = FileSystems.newFileSystem(library, Map.of("create", true))) {
            Files.move(folder.resolve("Waves.class"), jar.getPath("Waves.class"));
        }
        Disk.write(
                file("Mine.java"),
                SOLVER.formatted("Mine", "Waves.pause() + dev.gridgames.dots.Dots.GAME.solve(board)"));

        Child.Ended versus = bench("versus", "Mine.java", "--class-path=../lib/*", BRIEF, "--on=dots/most-states-3x4");

        assertThat(versus.status()).as(versus.errors()).isZero();
        assertThat(Archive.read(file("target/versus"), new GameSuites())
                        .rows
                        .get(0)
                        .nanos())
                .isGreaterThan(10e6);
    }

    @Test
    void aTimelineStartsWhereTheBranchDidAndSkipsACommitThatDoesNotBuild() throws IOException {
        String start = git("rev-parse", "--short=10", "HEAD");
        Disk.write(file(BROKEN), "later on main");
        commit();
        git("switch", "-c", "topic", "HEAD^");
        Disk.write(file(BROKEN), "broken");
        commit();
        // Options that the JVM takes from the environment must not reach our own command, whose output they would
        // spoil.
        Child.Ended timeline = run(
                List.of(),
                Map.of("JAVA_TOOL_OPTIONS", "-Xlog:gc"),
                "versus",
                "closed-form@main..HEAD",
                "--on",
                "dots/start-up",
                BRIEF);
        assertThat(timeline.status()).as(timeline.errors()).isZero();
        assertThat(Archive.read(file("target/versus"), new GameSuites()).rows)
                .map(row -> row.contender)
                .containsExactly("closed-form@" + start);
        assertThat(timeline.output()).contains(git("rev-parse", "--short=10", "HEAD") + ", \"Change\", does not build");
        assertThat(bench("versus", "closed-form@HEAD..HEAD^").errors()).contains("older revision first");
        assertThat(bench("versus", "closed-form", "--time-limit", "1d").errors())
                .contains("expected a number of seconds");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void raceTracesAWrongAnswerACrashAndATimeOutToTheirCase() throws IOException {
        assumeTrue(new Child(folder, List.of("g++", "--version")).run().succeeded(), "Skipped: g++ is not on the PATH");
        String cases = Path.of("src/test/resources/cases/dots-samples.in")
                .toAbsolutePath()
                .toString();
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
        Disk.write(file("output.txt"), "mine");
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
                "--timeout=0.5",
                "--time-limit=0.001");
        assertThat(race.status()).as(race.errors()).isEqualTo(1);
        List<Row> rows = Archive.read(file("target/race"), new GameSuites()).rows;
        assertThat(rows.get(0).forks).hasSize(Lineup.FEWEST_ROUNDS);
        assertThat(rows)
                .map(row -> row.failure.replaceFirst("\\. The case is saved.*", ""))
                .containsExactly(
                        "",
                        "",
                        "on case 2, found '7', expected '6'",
                        "on case 2, it ended with status 3",
                        "on case 2, it ran out of time after 500 ms");
        assertThat(file("output.txt")).hasContent("mine");
    }

    private void commit() throws IOException {
        git("add", "-A");
        git(
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.com",
                "-c",
                "commit.gpgSign=false",
                "-c",
                "core.hooksPath=none",
                "commit",
                "-m",
                "Change");
    }

    private String git(String... arguments) throws IOException {
        return String.join("\n", new Git(project).lines(arguments));
    }

    private Path file(String name) {
        return project.resolve(name);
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
        return new Child(project, all)
                .environment(variables -> variables.putAll(environment))
                .run();
    }
}
