package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.process.Benchmarks;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TripwiresTest {
    private static final String SOURCE = """
            public class A {
                int field;
                int used() { return 1; }
                int unused() { return 2; }
                @Override public int hashCode() { return 3; }
                public static void main(String[] args) { new A().used(); }
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return 1;                    | return 7;                                | true
            int field;                   | int field; long more;                    | true
            @Override public int hashCode | private int other                       | true
            int unused() { return 2; }   | static int s; int unused() { return s; } | false
            """)
    void aRunTripsOnlyOnAChangeThatCanReachIt(String before, String after, boolean reached) throws IOException {
        Build wired = Tripwires.lay(
                        build("old", SOURCE, ""), build("new", "\n" + SOURCE.replace(before, after), ""), folder)
                .orElseThrow();
        Child.Ended run = new Child(
                        folder,
                        List.of(Jvm.RUNNING.java(), "-cp", wired.library().toString(), "A"))
                .run();
        assertThat(run.failure()).isEqualTo(reached ? "it ended with status 1" : "");
    }

    @Test
    void aChangedResourceMayReachAnyRow() throws IOException {
        assertThat(Tripwires.lay(build("old", SOURCE, "a"), build("new", SOURCE, "b"), folder))
                .isEmpty();
    }

    private Build build(String name, String source, String resource) throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "--release", "17", file.toString()))
                .isZero();
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve(name + ".jar"), Map.of("create", true))) {
            Files.copy(folder.resolve("A.class"), jar.getPath("A.class"));
            Files.writeString(jar.getPath("resource"), resource);
        }
        return new Build(folder.resolve(name + ".jar"), new Benchmarks(folder, List.of(), List.of()), List.of());
    }
}
