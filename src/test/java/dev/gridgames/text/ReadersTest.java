package dev.gridgames.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Game;
import dev.gridgames.InputException;
import dev.gridgames.Position;
import dev.gridgames.Texts;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadersTest {
    private static final String BOARDS = Texts.caseFile("dots-samples.in");
    private static final String GRIDS = "2 3\n10 7 123456789012345678901234567891\n0 1 2\n3 1\n11\n20\n5\n";

    static Stream<UnaryOperator<String>> harmlessChanges() {
        return Stream.of(
                text -> text.replace("\n", "\r\n"),
                text -> "\uFEFF" + text,
                text -> text.strip(),
                text -> text.replace("\n", "\n\n  \n,,;\n"),
                text -> "# top\n" + text.replace("\n", "\n  # 1 2 \"x\"\n"),
                text -> "\uFEFF\u0418\u0433\u0440\u044b 2, 3\r\n" + text,
                text -> "# note\n\nTitle\n" + text,
                text -> text.replace(" ", "\t"),
                text -> text.replace(" ", " ; ").replace("\n", ";;\n"),
                text -> "  " + text.replace(" ", "   ").replace("\n", " \t\n  "));
    }

    @ParameterizedTest
    @MethodSource("harmlessChanges")
    void aFileAsPeopleSaveItReadsAsACleanOne(UnaryOperator<String> change) {
        assertThat(Texts.readAll(Dots.GAME, change.apply(BOARDS)))
                .hasSize(2)
                .isEqualTo(Texts.readAll(Dots.GAME, BOARDS));
        assertThat(Texts.readAll(Parity.GAME, change.apply(GRIDS)))
                .isEqualTo(Texts.readAll(Parity.GAME, "2 3\n0 1 1\n0 1 0\n3 1\n1\n0\n1\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    parity | ``                        | 1 | no case at all
                    parity | Title/# only words        | 1 | no case at all
                    parity | Title/Again/1 3/1 2 3     | 2 | only one title line
                    parity | 1 3/1 2 3/Later           | 3 | stray character 'L'
                    parity | 1 3/1 -2 3                | 2 | a sign
                    parity | 1 3/1 2.0 3               | 2 | fraction
                    parity | 1 3/"1","2","3"           | 2 | a quote
                    parity | 1 3/1 2 3 # note          | 2 | a line of its own
                    parity | 1 3/1,001 2               | 2 | both commas and spaces
                    parity | 1 3/1,5;2                 | 2 | both commas and semicolons
                    parity | 1 3/1,,2                  | 2 | empty cell
                    parity | 1 3/,1,2                  | 2 | empty cell
                    parity | 1 3/1 2                   | 2 | short row of 2, expected 3
                    parity | 1 3/101                   | 2 | separate the numbers
                    parity | 1 3/1 2 3 4               | 2 | long row of 4, expected 3
                    parity | 1 3/1 2 3//2 2/1 1        | 4 | cut short
                    parity | 1/1 3/1 2 3               | 1 | a test count
                    parity | 1 3/1 2 3/4 5 6           | 3 | found 3 values, expected a header
                    parity | 1 2/1 2                   | 1 | N + M of at least 4
                    parity | 0 5                       | 1 | size of 0
                    parity | 1000001 1                 | 1 | 1,000,000 a side
                    parity | 4294967298 2              | 1 | 1,000,000 a side
                    parity | 40000 40000               | 1 | 1,000,000,000
                    parity | 1000 1000000              | 1 | cut short
                    dots   | 1 2/1/11/111              | 2 | dropped leading zeros
                    dots   | 1 2/11/11/1111            | 4 | long row of 4, expected 3 vertical
                    dots   | 1 2/12/11/111             | 2 | other than 0 or 1
                    dots   | 1 2/1111121               | 2 | other than 0 or 1
                    dots   | 1 2/11/11/11 1            | 4 | all run together or all separated
                    dots   | 1 2/11/01 1/111           | 3 | all run together or all separated
                    """)
    void anErrorNamesTheLineAndTheCause(String game, String lines, int line, String cause) {
        Game<?, ?> reader = game.equals("dots") ? Dots.GAME : Parity.GAME;
        assertThatThrownBy(() -> Texts.readAll(reader, lines.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("in:" + line + ": found ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
    void utf16IsNamed(String encoding) {
        for (String top : List.of("", "Title\n", "# note\n")) {
            assertThatThrownBy(() -> Texts.readAll(Dots.GAME, (top + BOARDS).getBytes(Charset.forName(encoding))))
                    .hasMessageContaining("UTF-16");
        }
    }

    @Test
    void aLargeCaseReadsBackAcrossBlocksAndGrowth() {
        Board board = Dots.GAME.family("random").generate(3000, 1000, new SplittableRandom(1));
        assertThat(Dots.GAME.parse(Texts.write(Dots.GAME, board))).isEqualTo(board);
        for (int columns : new int[] {1, 2, 65}) {
            Grid grid = Parity.GAME.family("random").generate(70_000, columns, new SplittableRandom(1));
            String text = Texts.write(Parity.GAME, grid);
            assertThat(Parity.GAME.parse(text)).isEqualTo(grid);
            assertThatThrownBy(() -> Parity.GAME.parse(text.strip() + " 1"))
                    .hasMessageStartingWith("text:70001: found a long row");
        }
    }

    @Test
    void aLoneCarriageReturnHidesNoCaseInAComment() {
        assertThatThrownBy(() -> Texts.readAll(Parity.GAME, GRIDS + "# more\r1 3\r1 2 3\r"))
                .hasMessageStartingWith("in:8: found a carriage return");
    }

    @Test
    void mutatedInputGivesThePositionsThatItSpellsOrOneLine() {
        assertThat(acceptedMutations(Dots.GAME, BOARDS, ReadersTest::board)).isBetween(500, 9_000);
        assertThat(acceptedMutations(Parity.GAME, GRIDS, ReadersTest::grid)).isBetween(500, 9_000);
    }

    private static <P extends Position> int acceptedMutations(
            Game<P, ?> game, String clean, Function<Iterator<String>, P> plainReader) {
        SplittableRandom random = new SplittableRandom(4);
        int accepted = 0;
        for (int round = 0; round < 10_000; round++) {
            byte[] text = clean.getBytes(StandardCharsets.UTF_8);
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                text[random.nextInt(text.length)] =
                        random.nextBoolean() ? (byte) random.nextInt(256) : text[random.nextInt(text.length)];
            }
            try {
                List<P> positions = Texts.readAll(game, text);
                Iterator<String> lines = new String(text, StandardCharsets.UTF_8)
                        .lines()
                        .map(String::strip)
                        .filter(line -> line.matches("\\d.*"))
                        .iterator();
                positions.forEach(position -> assertThat(position).isEqualTo(plainReader.apply(lines)));
                assertThat(lines).isExhausted();
                accepted++;
            } catch (InputException bad) {
                assertThat(bad.getMessage()).matches("in:\\d+: found .*, expected .*");
            }
        }
        return accepted;
    }

    private static Board board(Iterator<String> lines) {
        int rows = Integer.parseInt(lines.next().split("\\D", 2)[0]);
        boolean[][] edges = new boolean[2 * rows + 1][];
        for (int row = 0; row < edges.length; row++) {
            String digits = lines.next().replaceAll("\\D", "");
            edges[row] = new boolean[digits.length()];
            for (int column = 0; column < digits.length(); column++) {
                edges[row][column] = digits.charAt(column) == '1';
            }
        }
        return Board.of(Arrays.copyOf(edges, rows + 1), Arrays.copyOfRange(edges, rows + 1, edges.length));
    }

    private static Grid grid(Iterator<String> lines) {
        int[][] coins = new int[Integer.parseInt(lines.next().split("\\D", 2)[0])][];
        Arrays.setAll(
                coins,
                row -> Stream.of(lines.next().split("\\D+", 0))
                        .mapToInt(number -> number.charAt(number.length() - 1) - '0')
                        .toArray());
        return Grid.of(coins);
    }
}
