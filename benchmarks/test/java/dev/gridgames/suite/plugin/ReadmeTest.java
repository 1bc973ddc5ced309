package dev.gridgames.suite.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReadmeTest {
    @Test
    void theDocsShowTheSavedRuns() throws IOException {
        Readme.files(Path.of(""))
                .forEach((file, text) -> assertThat(Path.of(file)).content().isEqualTo(text));
    }

    @Test
    void theSavedRunsHoldNoPath() throws IOException {
        for (Path file : Stream.concat(
                        Disk.files(Path.of("results/reference")).stream(),
                        Disk.files(Path.of("results/races")).stream())
                .toList()) {
            assertThat(Pattern.compile("[\"=' ]/\\w+/\\w")
                            .matcher(Files.readString(file))
                            .results()
                            .map(MatchResult::group))
                    .as("%s", file)
                    .isEmpty();
        }
    }
}
