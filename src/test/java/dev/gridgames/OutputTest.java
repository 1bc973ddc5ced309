package dev.gridgames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class OutputTest {
    @Test
    void gathersWhatAStringBuilderWould() {
        Output output = new Output();
        StringBuilder expected = new StringBuilder();
        LongStream.concat(LongStream.rangeClosed(-1001, 1001), LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE))
                .forEach(number -> {
                    String word = "abcdefghij".substring(Math.floorMod(number, 11));
                    output.number(number, ',').ascii(word).number(number).letter('H', ' ');
                    output.text("\u00e9");
                    expected.append(number + "," + word + number + "H \u00e9");
                });
        assertThat(output).hasToString(expected.toString());
    }
}
