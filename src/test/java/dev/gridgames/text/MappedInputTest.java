package dev.gridgames.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Cases;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappedInputTest {
    @TempDir
    Path folder;

    @Test
    void aFileThatCannotBeMappedIsReadPlainly() throws IOException {
        Path file = Files.writeString(folder.resolve("in"), "2 2\n");
        FileChannel useless = FileChannel.open(file);
        useless.close();
        try (InputStream stream = new MappedInput(new FileInputStream(file.toFile()) {
            @Override
            public FileChannel getChannel() {
                return useless;
            }
        })) {
            assertThat(stream).hasContent("2 2\n");
        }
    }

    @Test
    void theLibraryReadsALargePathToItsEnd() throws IOException {
        Path file = Files.writeString(folder.resolve("in"), "#".repeat(5 << 20) + "\n1 3\n4 5 6");
        try (Cases<Grid> cases = Parity.GAME.read(file)) {
            assertThat(cases.next()).isEqualTo(Grid.of(new int[][] {{0, 1, 0}}));
            assertThat(cases.place()).isEqualTo(file + ":2");
            assertThat(cases.hasNext()).isFalse();
        }
    }
}
