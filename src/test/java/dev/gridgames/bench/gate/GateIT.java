package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.run.Exclusive;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs real forks against a baseline that differs from the current code. No timing can fail it. */
class GateIT {
    private static final double ANY_SLOWDOWN = 1e9;

    @TempDir
    Path folder;

    @Test
    void aRenamedInternalClassChangesNothingButARenamedSolverIsSeen() throws Exception {
        RepositoryFixtures repository = RepositoryFixtures.create(folder.resolve("a project"));
        Path dots = repository.root().resolve("src/main/java/dev/gridgames/dots");
        Disk.copyTree(Path.of("src/main"), repository.root().resolve("src/main"));
        for (Path file : javaFiles(dots)) {
            String renamed =
                    Files.readString(file).replace("Components", "Pieces").replace("TABLE_DP", "OLD_TABLE");
            Files.delete(file);
            Files.writeString(dots.resolve(file.getFileName().toString().replace("Components", "Pieces")), renamed);
        }
        repository.commit();
        for (String jar : List.of(Build.LIBRARY_JAR, "target/benchmarks.jar")) {
            Disk.copyTree(Path.of(jar), repository.root().resolve(jar));
        }

        Gate gate = new Gate(repository.root(), new GateOptions("HEAD", ANY_SLOWDOWN, false, true), GateIT::compile);
        GateResult result = Exclusive.call(() -> gate.run(List.of(
                new Case("dots", "snake-9x9", Case.Kind.SOLVE, "closed-form"),
                new Case("dots", "snake-9x9", Case.Kind.SOLVE, "table-dp"))));

        assertThat(result.benchmarks())
                .extracting(Entry::name, Entry::verdict)
                .containsExactly(
                        tuple("dots/snake-9x9/closed-form", Verdict.UNCHANGED),
                        tuple("dots/snake-9x9/table-dp", Verdict.NEW),
                        tuple("dots/old-table", Verdict.ERROR));
        assertThat(result.passed()).isFalse();
        assertThat(repository.git("status", "--porcelain")).isEmpty();
    }

    /** Stands in for Maven, to save time: the current jar, with our classes compiled anew from these sources. */
    private static Path compile(Path sources) throws IOException {
        Path classes = sources.resolve("classes");
        Stream<String> options =
                Stream.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes.toString());
        String[] arguments = Stream.concat(options, javaFiles(sources).stream().map(Path::toString))
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        Path jar = Files.copy(Path.of(Build.LIBRARY_JAR), sources.resolve("library.jar"));
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Disk.deleteTree(zip.getPath("/dev"));
            Disk.copyTree(classes.resolve("dev"), zip.getPath("/dev"));
        }
        return jar;
    }

    private static List<Path> javaFiles(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }
}
