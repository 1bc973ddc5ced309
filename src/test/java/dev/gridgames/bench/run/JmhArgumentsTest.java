package dev.gridgames.bench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.plan.Shell;
import dev.gridgames.suite.Settings;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.runner.options.ProfilerConfig;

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
                .hasMessageStartingWith("bench.args");
    }

    @Test
    void theUsersFlagsTakeThePlaceOfOurs() throws IOException {
        String folder = Shell.quote(System.getProperty("java.home"));
        assertThat(new JmhArguments("-jvmArgsPrepend -Xmx200m -jvmArgsAppend -XX:+UseG1GC -jvm " + folder)
                        .jvm()
                        .forkFlags())
                .containsExactly(Settings.YOUNG, "-Xmx200m", "-XX:+UseG1GC");
    }

    @Test
    void aJvmThatWillNotStartIsQuoted() {
        assertThatThrownBy(() -> new JmhArguments("-jvmArgsAppend -XX:+NoSuchFlag").jvm())
                .hasMessageContaining("Unrecognized VM option 'NoSuchFlag'");
        assertThatThrownBy(() -> new JmhArguments("-jvm docs").jvm()).hasMessageContaining("does not start");
    }

    @Test
    void profilersStayOutOfTheTimedForksAndWriteWhereTheyAreTold() {
        JmhArguments arguments = new JmhArguments("-prof jfr -prof gc:alloc=false -i 2");
        assertThat(arguments.forEachFork().getProfilers()).isEmpty();
        assertThat(arguments.forEachFork().getMeasurementIterations().get()).isEqualTo(2);
        assertThat(arguments.profilers(Path.of("there")))
                .map(ProfilerConfig::getOpts)
                .containsExactly("dir=there", "alloc=false");
    }
}
