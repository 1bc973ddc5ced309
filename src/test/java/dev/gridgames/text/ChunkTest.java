package dev.gridgames.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChunkTest {
    @ParameterizedTest
    @ValueSource(chars = {' ', ',', ';', '\t'})
    void everyByteHasItsClassAtEveryPlace(char separator) {
        byte[] text = new byte[Chunk.BYTES];
        Chunk chunk = new Chunk();
        for (int at = 1; at < Chunk.BYTES - 1; at++) {
            for (int value = 0; value < 256; value++) {
                Arrays.fill(text, (byte) ('0' + at % 10));
                text[at] = (byte) value;
                chunk.restart();
                chunk.load(text, 0, separator);
                long here = 1L << at;
                boolean digit = value >= '0' && value <= '9';
                long irregular = digit || value == separator || value == '\n' ? 0 : value == '\r' ? here << 1 : here;
                assertThat(new long[] {chunk.ends, chunk.parities, chunk.newlines, chunk.irregular})
                        .containsExactly(digit ? 0 : here, digit ? 0 : at % 2, value == '\n' ? here : 0, irregular);
            }
        }
    }
}
