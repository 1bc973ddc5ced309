package dev.gridgames.bench.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.maven.OuterMaven;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class OuterMavenTest {
    @Test
    void theBaselineIsBuiltAsTheOuterBuildWasAndIsKeptApartFromOtherBuilds(@TempDir Path folder) throws IOException {
        Path settings = Files.writeString(folder.resolve("corp.xml"), "<settings/>");
        OuterMaven outer = CommandLine.populateCommand(
                new OuterMaven(),
                "--maven-settings=" + settings,
                "--maven-global-settings=none.xml",
                "--maven-offline=true",
                "--maven-profiles=[corp, lint]",
                "--maven-properties={proxy.host=a b, bench.save=x}");
        Properties system = new Properties();
        system.putAll(Map.of("maven.home", "m", "proxy.host", "a b", "bench.save", "x"));
        List<String> options = outer.command(system).stream().skip(1).toList();
        assertThat(options)
                .containsExactly("--settings", settings.toString(), "--offline", "-Pcorp", "-Dproxy.host=a b");
        assertThat(Builds.cached(folder, "digest", options))
                .isNotEqualTo(Builds.cached(folder, "digest", options.subList(0, 4)));
    }

    @Test
    void aUsersTextStaysOneShellWord() {
        assertThat(Shell.property("p", "it's $(x)|y")).isEqualTo(" -Dp='it'\\''s $(x)|y'");
    }
}
