package dev.gridgames.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Cases;
import dev.gridgames.InputException;
import dev.gridgames.parity.Grid;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the word-wide scanner against the grammar written as regular expressions. */
class LineScannerTest {
    private static final Pattern LINE =
            Pattern.compile(" *\\d+(?:(?: +\\d+)*+|(?: *, *\\d+)*+|(?: *; *\\d+)*+|(?: *\t *\\d+)*+)[ ,;\t]*");
    private static final List<String> GAPS = List.of(" ", ",", ";", "\t", ", ", " ; ", "   ");
    private static final List<String> ENDINGS = List.of("\n", "\n", "\r\n", ",,\n", " \n", ",,,,,,,\r\n");
    private static final String NOISE = " ,;\t\r\n0129-.:/!)@\u00e9";

    @Test
    void everyBlockSizeGivesTheSameLines() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 60; round++) {
            String text = randomText(random, 6, false);
            List<String> expected = byRegularExpression(text);
            for (int blockBytes = 1; blockBytes <= 150; blockBytes++) {
                assertThat(scan(stream(text), blockBytes)).as(text).isEqualTo(expected);
            }
        }
    }

    @Test
    void everySplitOfTheStreamGivesTheSameLines() {
        byte[] text =
                "\uFEFF\u68cb\u76d8\r\n# note\r\n2,3,,\r\n\r\n10, 2,33\r\n0110\r\n7".getBytes(StandardCharsets.UTF_8);
        for (int split = 0; split <= text.length; split++) {
            InputStream inTwo = new SequenceInputStream(
                    new ByteArrayInputStream(text, 0, split), new ByteArrayInputStream(text, split, text.length));
            assertThat(scan(inTwo, 64))
                    .containsExactly("3 true false 01", "5 true false 001", "6 false true 0110", "7 false false 1");
        }
    }

    @Test
    void mutatedLinesAreTakenOrRefusedAsTheGrammarSays() {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 20_000; round++) {
            String text = randomText(random, 3, true);
            assertThat(scan(stream(text), random.nextInt(8, 400))).as(text).isEqualTo(byRegularExpression(text));
        }
    }

    @Test
    void aHeaderAndACharacterSurviveEveryCut() throws IOException {
        for (int blockBytes = 1; blockBytes < 20; blockBytes++) {
            Sizes sizes = new Sizes(blockBytes, 1, 0, 1);
            InputStream text = stream("\uFEFF\u68cb\n0001 , 03,,\n1 2 3\n12,500,,,,,,,,\n1 \u22122");
            try (Cases<Object> cases = new CaseReader<>(CaseReaderTest.format(false), text, "in", sizes)) {
                assertThat(cases.next()).isEqualTo(Grid.of(new int[][] {{1, 2, 3}}));
                assertThatThrownBy(cases::next).hasMessageStartingWith("in:5: found a sign");
            }
        }
    }

    private static String randomText(SplittableRandom random, int lines, boolean mutated) {
        StringBuilder text = new StringBuilder("1\n");
        for (int line = 0; line < lines; ) {
            String gap = random.nextInt(4) == 0 ? "" : GAPS.get(random.nextInt(GAPS.size()));
            String ending = ENDINGS.get(random.nextInt(ENDINGS.size()));
            int largest = List.of(2, 2, 3, 10, 100, Integer.MAX_VALUE).get(random.nextInt(6));
            int values = random.nextInt(List.of(5, 20, 140).get(random.nextInt(3)));
            for (int alike = random.nextInt(1, 5); alike > 0; alike--, line++) {
                for (int value = 0; value < values; value++) {
                    text.append(value == 0 ? "" : gap).append(random.nextInt(largest));
                }
                text.append(ending);
            }
        }
        if (mutated) {
            text.setCharAt(random.nextInt(2, text.length()), NOISE.charAt(random.nextInt(NOISE.length())));
        }
        return text.toString();
    }

    private static List<String> byRegularExpression(String text) {
        List<String> found = new ArrayList<>();
        int number = 0;
        for (String withReturn : text.split("\n", -1)) {
            String line = withReturn.replaceFirst("\r\\z", "");
            number++;
            if (line.matches("[ ,;\t]*")) {
                continue;
            }
            if (!LINE.matcher(line).matches()) {
                found.add("in:" + number);
                break;
            }
            List<String> values =
                    Pattern.compile("\\D+").splitAsStream(line.strip()).toList();
            boolean separated = values.size() > 1;
            List<String> counted = separated ? values : List.of(values.get(0).split("", 0));
            StringBuilder bits = new StringBuilder();
            counted.forEach(value -> bits.append(value.charAt(value.length() - 1) % 2));
            boolean binary = counted.stream().allMatch(value -> value.equals("0") || value.equals("1"));
            found.add(number + " " + separated + " " + binary + " " + bits);
        }
        return found;
    }

    private static List<String> scan(InputStream text, int blockBytes) {
        List<String> found = new ArrayList<>();
        BlockSource source = new BlockSource(text, new Sizes(blockBytes, 1, Integer.MAX_VALUE, 0));
        LineScanner lines = new LineScanner("in", new LinePacker());
        try {
            for (Block block = new Block(); !block.last; ) {
                source.fill(block);
                block.load();
                lines.enter(block, List.of());
                while (lines.next(false)) {
                    StringBuilder bits = new StringBuilder();
                    for (int index = 0; index < lines.count(); index++) {
                        bits.append(lines.bitsFrom(index) & 1);
                    }
                    found.add(lines.line() + " " + lines.isSeparated() + " " + lines.isBinary() + " " + bits);
                }
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } catch (InputException bad) {
            found.add(bad.getMessage().split(": ", 2)[0]);
        }
        return found;
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
}
