package dev.gridgames.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gridgames.Cases;
import dev.gridgames.Texts;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockSourceTest {
    @TempDir
    Path folder;

    @Test
    void aWindowMayEndAtAnyByte() throws IOException {
        String text = "\u68cb\r\n2 3\r\n10 7 1234567891\n0 1 2\n3 1\n11\n20\n5";
        Path file = Files.writeString(folder.resolve("in"), text);
        for (int window = 1; window <= Files.size(file) + 1; window++) {
            Sizes sizes = new Sizes(16, window, 1, window % 2);
            InputStream stream = new FileInputStream(file.toFile());
            try (Cases<Object> cases = new CaseReader<>(CaseReaderTest.format(false), stream, "in", sizes)) {
                assertThat(cases).toIterable().containsExactlyElementsOf(Texts.readAll(Parity.GAME, text));
            }
        }
    }

    @Test
    void anInterruptNeitherClosesAMappedFileNorIsLost() throws IOException {
        Path file = Files.writeString(folder.resolve("in"), "1 3\n4 5 6\n".repeat(500_000));
        Thread.currentThread().interrupt();
        try (Cases<Grid> cases = Parity.GAME.read(file)) {
            assertThat(cases).toIterable().hasSize(500_000);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aMappedFileGivesNoCaseOnceItIsClosed() throws IOException {
        Path file = Files.writeString(folder.resolve("in"), "1 3\n4 5 6\n".repeat(500_000));
        Cases<Grid> cases = Parity.GAME.read(file);
        assertThat(cases.hasNext()).isTrue();
        cases.close();
        assertThatIllegalStateException().isThrownBy(cases::hasNext).withMessage(file + " is closed");
        assertThatIllegalStateException().isThrownBy(cases::next);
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
