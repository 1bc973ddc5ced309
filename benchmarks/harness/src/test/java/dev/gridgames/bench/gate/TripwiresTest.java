package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.RepositoryFixtures;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhFixtures;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Benchmarks;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Code;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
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
        assertThat(wire("\n" + SOURCE.replace(before, after), "", List.of()).reach(new Program(null)))
                .isEqualTo(reached);
    }

    @Test
    void aChangedResourceOrLibraryMayReachAnyRow() throws IOException {
        assertThat(wire(SOURCE, "", List.of()).reach(new Program(null))).isFalse();
        assertThat(wire(SOURCE, "edited", List.of()).reach(new Program(null))).isTrue();
        assertThat(wire(SOURCE, "", List.of("replaced.jar")).reach(new Program(null)))
                .isTrue();
    }

    @Test
    void theChangedMethodsThatRanAreNamedWithTheirFirstChangedLine() throws IOException {
        String edited =
                SOURCE.replace("return 2;", "return 5;").replace("new A().used();", "new A().used();\nThread.yield();");
        assertThat(Blame.changedMethods(wire(edited, "", List.of()).ranBy(new Program(null)), List.of()))
                .containsExactly("The changed methods that it ran: A.main (A.java:7).");
    }

    private Tripwires wire(String source, String resource, List<String> oldLibraries) throws IOException {
        return new Tripwires(
                new RepositoryFixtures(folder).home(folder),
                build(SOURCE, "", oldLibraries),
                build(source, resource, List.of()));
    }

    private Build build(String source, String resource, List<String> libraries) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path file = Files.writeString(folder.resolve("A.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), file.toString()))
                .isZero();
        Files.writeString(classes.resolve("resource"), resource);
        return new Build(
                new Benchmarks(Path.of("none"), List.of(), List.of()),
                new Code(List.of(classes), libraries),
                List.of());
    }

    /** A row that runs the class A. */
    private static final class Program extends Timer {
        Program(Build build) {
            super(null, new Entrant(Run.WorkloadInfo.named("w"), JmhFixtures.build("a", ""), 0, false), build);
        }

        @Override
        public Timer on(Build other) {
            return new Program(other);
        }

        @Override
        public double tolerance() {
            return USUAL_TOLERANCE;
        }

        @Override
        public int forksWanted(int fewest) {
            return fewest;
        }

        @Override
        public boolean isWholeProcess() {
            return false;
        }

        @Override
        protected Fork measure() {
            throw new AssertionError("wired code must never be timed");
        }

        @Override
        protected Instant runUntimed(List<String> flags, boolean longer) throws IOException {
            Child.Ended run = new Child(
                            Path.of(""),
                            Shell.words(List.of(Jvm.RUNNING.java()), flags, List.of("-cp", build.classPath(), "A")))
                    .run();
            assertThat(run.errors()).isEmpty();
            return Instant.EPOCH;
        }
    }
}
