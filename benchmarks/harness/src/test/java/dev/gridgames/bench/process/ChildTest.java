package dev.gridgames.bench.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class ChildTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"true,''", "sleep 100,it ran out of time after 300 ms"})
    void nothingThatAChildStartedOutlivesIt(String last, String problem) throws IOException {
        Child.Ended child = shell("(sleep 100 & echo $!); exec " + last)
                .within(Duration.ofMillis(problem.isEmpty() ? 60_000 : 300))
                .run();
        assertThat(child.problem()).isEqualTo(problem);
        // An orphan that nobody has reaped yet is still listed, but no longer has a command.
        assertThat(Stream.generate(() -> {
                            LockSupport.parkNanos(10_000_000);
                            return ProcessHandle.of(Long.parseLong(child.output()))
                                    .flatMap(orphan -> orphan.info().command());
                        })
                        .limit(500)
                        .anyMatch(Optional::isEmpty))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"yes 1; sleep 30", "yes 1 >&2", "tr '\\0' 1 </dev/zero"})
    void tooMuchOutputEndsItAndLittleIsKept(String script) throws IOException {
        Path output = folder.resolve("output");
        Child.Ended child =
                shell(script).writing(output, 0).within(Duration.ofSeconds(20)).run();
        assertThat(child.failure())
                .startsWith("it printed more than the 16.8 MB")
                .hasSizeLessThan(1000);
        assertThat(Files.size(output)).isLessThan(5_000_000);
    }

    @Test
    void aFailureGivesItsSignalAndItsLastWords() throws IOException {
        assertThat(shell("kill -SEGV $$").run().failure()).contains("SIGSEGV", "stack");
        assertThat(shell("seq 10 >&2; echo boom >&2; echo 'WARNING: sun.misc.Unsafe is old' >&2; exit 3")
                        .run()
                        .failure())
                .isEqualTo("it ended with status 3: 6 7 8 9 10 boom");
    }

    private Child shell(String script) {
        return new Child(folder, List.of("sh", "-c", script));
    }
}
