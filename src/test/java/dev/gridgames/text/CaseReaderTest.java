package dev.gridgames.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.InputException;
import dev.gridgames.Output;
import dev.gridgames.bits.Bits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the plain lines, the packed rows and the answers given ahead against the grammar alone. */
class CaseReaderTest {
    private static final List<String> GAPS = List.of(" ", " ", ",", "\t", "; ");
    private static final List<String> ENDINGS = List.of("\n", "\n", "\r\n", " \n", ",,,,,,\r\n", ",,,,,,,\r\n", "\n\n");
    private static final String NOISE = " ,;\t\r\n\n01289#x\u0000\u00b0";

    /** Reads a case as the text of its words. */
    private static final class Tables extends CaseReader<String> {
        private final boolean edges;
        int casesRead;

        Tables(Lines lines, boolean edges) {
            super(lines, edges);
            this.edges = edges;
        }

        @Override
        protected Tables over(Lines other) {
            return new Tables(other, edges);
        }

        @Override
        protected String readRows(int height, int width) {
            casesRead++;
            int stride = Bits.words(width + 1);
            long[] words = rows.read(new long[0], height * stride, stride, 0, height, width);
            if (words == null) {
                throw rows.ended() ? cutShort(rows.stoppedAt(), height) : lines.error("bad row");
            }
            return Arrays.toString(words) + "\n";
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shortcutsAndScoutsChangeNoCaseAndNoError(boolean edges) throws IOException {
        SplittableRandom random = new SplittableRandom(5);
        int errors = 0;
        for (int round = 0; round < 1000; round++) {
            StringBuilder text = randomCases(random, edges);
            if (round % 4 > 0) {
                text.setCharAt(random.nextInt(text.length()), NOISE.charAt(random.nextInt(NOISE.length())));
            }
            // No shortcut takes an indented line.
            String indented = " " + text.toString().replace("\n", "\n ");
            String expected = read(new Tables(lines(indented, 1 << 16, Integer.MAX_VALUE), edges), false);
            errors += expected.contains("in:") ? 1 : 0;
            Lines lines = lines(text.toString(), random.nextInt(64, 6000), round % 3 == 0 ? 0 : Integer.MAX_VALUE);
            assertThat(read(new Tables(lines, edges), random.nextBoolean()))
                    .as(text.toString())
                    .isEqualTo(expected);
        }
        assertThat(errors).isBetween(300, 750);
    }

    @Test
    void scoutsAnswerNearlyAllSmallCases() throws IOException {
        Tables tables = new Tables(lines("2 3\n1 2 3\n4 5 6\n".repeat(10_000), 1 << 14, Integer.MAX_VALUE), false);
        assertThat(read(tables, true)).isEqualTo("[5, 2]\n".repeat(10_000));
        assertThat(tables.casesRead).isBetween(1, 2000);
    }

    private static StringBuilder randomCases(SplittableRandom random, boolean edges) {
        StringBuilder text = new StringBuilder();
        for (int cases = 0; cases < 30; cases++) {
            int height = random.nextInt(1, random.nextInt(8) == 0 ? 60 : 5);
            int width =
                    random.nextInt(8) == 0 ? random.nextInt(62, 67) : random.nextInt(1, random.nextBoolean() ? 4 : 18);
            String gap = edges && random.nextBoolean() ? "" : GAPS.get(random.nextInt(GAPS.size()));
            String ending = ENDINGS.get(random.nextInt(ENDINGS.size()));
            int bound = edges ? 2 : List.of(2, 4, 10, 1000).get(random.nextInt(4));
            text.append(height).append(gap.isEmpty() ? " " : gap).append(width).append(ending);
            for (int cell = 1; cell <= height * width; cell++) {
                text.append(random.nextInt(bound)).append(cell % width == 0 ? ending : gap);
            }
        }
        return text;
    }

    private static Lines lines(String text, int blockBytes, int serialBytes) {
        return new Lines(
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "in", blockBytes, serialBytes);
    }

    private static String read(Tables tables, boolean answerAhead) throws IOException {
        Output output = new Output();
        try (tables) {
            if (answerAhead) {
                tables.answerAhead(
                        (table, into) -> {
                            boolean quick = table.hashCode() % 50 != 0;
                            into.text(quick ? table : "");
                            return quick;
                        },
                        output::text);
            }
            tables.forEachRemaining(output::text);
        } catch (InputException bad) {
            output.text(String.valueOf(bad.getMessage()));
        }
        return output.toString();
    }
}
