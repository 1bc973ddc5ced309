package dev.gridgames.bench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.process.Shell;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.annotations.Mode;

class JmhArgumentsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-rff F",
                "-rf csv",
                "-o F",
                "-e X",
                "-f 0",
                "-h",
                "-l",
                "-lprof",
                "-p solver=X",
                "closed",
                "-bm all",
                "-opi 2",
                "-prof nonsense",
                "-nonsense"
            })
    void whatCannotWorkIsRefusedAtOnce(String arguments) {
        assertThatThrownBy(() -> new JmhArguments(arguments))
                .isInstanceOf(BenchException.class)
                .hasMessageStartingWith("JMH's options");
    }

    @Test
    void theUsersFlagsTakeThePlaceOfThoseTheyClashWith() throws IOException {
        String folder = Shell.quote(System.getProperty("java.home"));
        assertThat(new JmhArguments("-jvmArgsPrepend -Xmx200m -jvmArgsAppend -XX:+UseG1GC -jvm " + folder)
                        .jvm("", List.of())
                        .forkFlags(List.of("-XX:+UseParallelGC", "-Down")))
                .containsExactly("-Down", "-Xmx200m", "-XX:+UseG1GC");
    }

    @Test
    void aJvmThatWillNotStartIsQuoted() {
        assertThatThrownBy(() -> new JmhArguments("-jvmArgsAppend -XX:+NoSuchFlag").jvm("", List.of()))
                .hasMessageContaining("Unrecognized VM option 'NoSuchFlag'");
        assertThatThrownBy(() -> new JmhArguments("-jvm docs").jvm("", List.of()))
                .hasMessageContaining("does not start");
    }

    @Test
    void nothingWarmsTheJvmBeforeASingleShotUnlessTheUserAsks() {
        assertThat(new JmhArguments("").byteCounter(Mode.SingleShotTime)).isEmpty();
        assertThat(new JmhArguments("-prof gc").byteCounter(Mode.SingleShotTime))
                .containsExactly("-prof", "gc");
        assertThat(new JmhArguments("").byteCounter(Mode.AverageTime)).containsExactly("-prof", "gc");
    }

    @Test
    void profilersStayOutOfTheTimedForks() {
        JmhArguments arguments = new JmhArguments("-prof jfr -i 2 -prof=gc");
        assertThat(arguments.without(List.of())).containsExactly("-i", "2");
        assertThat(arguments.profilers()).containsExactly("-prof", "jfr");
    }
}
