package dev.gridgames.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gridgames.Texts;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.plan.Builds;
import dev.gridgames.bench.plan.Child;
import dev.gridgames.bench.plan.Jvm;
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

/** Runs the packaged harness, with real forks, in a project of its own. No timing can fail it. */
class HarnessIT {
    private static final String BRIEF = "--args=-f 1 -wi 0 -i 1 -r 10ms";
    private static final String ANY_SLOWDOWN = "--tolerance=1000000000000";
    private static final String SOLVER = """
            public class %s implements dev.gridgames.Solver<dev.gridgames.dots.Board, Integer> {
                public Integer solve(dev.gridgames.dots.Board board) { return %s; }
                public About about() { return new About("a test", "O(1)", "any board"); }
            }
            """;

    @TempDir
    Path folder;

    private RepositoryFixtures project;

    @BeforeEach
    void makeAProject() throws IOException {
        project = RepositoryFixtures.create(folder.resolve("a project"));
        for (String jar : List.of("benchmarks", "gridgames-bench", "gridgames-cli")) {
            Disk.copyTree(Path.of("target", jar + ".jar"), file("target/" + jar + ".jar"));
        }
        Disk.copyTree(Path.of("benchmarks/workloads.toml"), file("benchmarks/workloads.toml"));
        project.write("src/main/version", "current");
        project.commit();
        Disk.copyTree(file("target/gridgames-cli.jar"), Builds.cached(project.root(), project.root()));
    }

    @Test
    void theGateTimesTheBaselineOnlyWhereTheCodeDiffersAndSeesARenamedSolver() throws IOException {
        project.write("src/main/version", "older");
        project.commit();
        Path older = Builds.cached(project.root(), project.root());
        Files.copy(file("target/gridgames-cli.jar"), older);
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

        Child gate = bench(
                "verify",
                BRIEF,
                ANY_SLOWDOWN,
                "--baseline=HEAD",
                "--save=kept",
                "--include=snake-20x20/(closed|table)|cut-8x8/prefix");
        assertThat(gate.status()).as(gate.errors()).isEqualTo(1);
        assertThat(gate.errors()).contains("The gate FAILED", "dots/old-table: error");
        assertThat(SavedRun.read(file("results/kept")).gate().orElseThrow().benchmarks())
                .extracting(
                        GateResult.Entry::name,
                        entry -> entry.ratio() != null
                                ? "timed"
                                : entry.verdict().toString())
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
        File lock = Files.createDirectories(folder.resolve("tmp"))
                .resolve("jmh.lock")
                .toFile();
        try (FileChannel held = FileChannel.open(lock.toPath(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            assertThat(held.lock().isValid()).isTrue();
            assertThat(bench("verify").errors()).contains("holds JMH's lock");
        }
        project.write("src/main/version", "one that was never built");
        project.commit();
        Child noMaven =
                run(List.of("-Dmaven.home=" + folder.resolve("nowhere")), Map.of(), "verify", "--baseline=HEAD");
        assertThat(noMaven.errors()).contains("Maven cannot build the revision", "nowhere");
        assertThat(noMaven.output()).doesNotContain("round");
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
    }

    @Test
    void versusRanksAJavaFileAndFailsOnlyTheWrongSolverOfAJar() throws IOException {
        Path right = Files.writeString(
                folder.resolve("Right.java"), SOLVER.formatted("Right", "dev.gridgames.dots.Dots.GAME.solve(board)"));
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
        Child versus = bench(
                "versus", folder.resolve("mine.jar").toString(), right.toString(), "--on", "dots/most-states-3x4");
        assertThat(versus.status()).as(versus.errors()).isEqualTo(1);
        assertThat(SavedRun.read(file("target/versus")).run().rows())
                .extracting(Row::contender, Row::isTimed)
                .containsExactly(tuple("Wrong", false), tuple("Right", true));
        assertThat(versus.errors()).contains("Wrong: on case 1, found '99'");
        assertThat(file("target/failures/dots-most-states-3x4-Wrong.in"))
                .content()
                .startsWith("3 4\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void raceTracesAWrongAnswerACrashAndATimeOutToTheirCase() throws IOException {
        String cases = Texts.CASES.resolve("dots-samples.in").toAbsolutePath().toString();
        String second = "grep -q '^5 5'";
        Child race = bench(
                "race",
                "dots",
                "echo -5; echo 6",
                "echo -5; echo 7",
                second + " && exit 3; echo -5",
                second + " && sleep 60; echo -5",
                "--on",
                cases,
                "--timeout=0.5");
        assertThat(race.status()).as(race.errors()).isEqualTo(1);
        assertThat(SavedRun.read(file("target/race")).run().rows())
                .map(row -> row.failure().replaceFirst("\\. The case is saved.*", ""))
                .containsExactly(
                        "",
                        "",
                        "on case 2, found '7', expected '6'",
                        "on case 2, it ended with status 3",
                        "on case 2, it ran out of time");
    }

    private Path file(String name) {
        return project.root().resolve(name);
    }

    private Child bench(String... arguments) throws IOException {
        return run(List.of(), Map.of(), arguments);
    }

    /** A temporary folder of its own keeps it clear of JMH's lock. */
    private Child run(List<String> flags, Map<String, String> environment, String... arguments) throws IOException {
        List<String> all = new ArrayList<>(flags);
        all.add("-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")));
        Jvm jvm =
                new Jvm(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "", all, List.of());
        ProcessBuilder builder = new ProcessBuilder(
                        jvm.command(file("target/gridgames-bench.jar"), List.of(), List.of(arguments)))
                .directory(project.root().toFile());
        builder.environment().putAll(environment);
        return Child.run(builder);
    }
}
