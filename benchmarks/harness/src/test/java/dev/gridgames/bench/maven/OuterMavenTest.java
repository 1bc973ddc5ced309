package dev.gridgames.bench.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.process.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OuterMavenTest {
    @Test
    void theBaselineIsBuiltAsTheOuterBuildWas(@TempDir Path folder) throws IOException {
        Path settings = Files.writeString(folder.resolve("corp.xml"), "<settings/>");
        MavenExecutionRequest request = new DefaultMavenExecutionRequest()
                .setUserSettingsFile(settings.toFile())
                .setGlobalSettingsFile(new File("none.xml"))
                .setOffline(true)
                .setActiveProfiles(List.of("corp"))
                .setLocalRepositoryPath(folder.toFile());
        request.getUserProperties().putAll(Map.of("proxy.host", "a, b=c", "bench.save", "x"));
        assertThat(OuterMaven.command(request).stream().skip(1))
                .containsExactly(
                        "--settings", settings.toString(), "--offline", "-Pcorp", "-Dmaven.repo.local=" + folder);
        assertThat(OuterMaven.properties(request)).containsExactly("-Dproxy.host=a, b=c");
    }

    @Test
    void aPropertyStaysOneWordInAShellAndInPowerShell() {
        assertThat(Shell.property("a.b", "c")).isEqualTo(" '-Da.b=c'");
        assertThat(Shell.property("p", "it's $(x)|y")).isEqualTo(" '-Dp=it'\\''s $(x)|y'");
    }
}
