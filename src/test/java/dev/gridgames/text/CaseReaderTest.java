package dev.gridgames.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gridgames.Cases;
import dev.gridgames.InputException;
import dev.gridgames.Output;
import dev.gridgames.parity.Parity;
import dev.gridgames.text.Preview.RowRun;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the plain lines, the previews and the batches against the grammar alone. */
class CaseReaderTest {
    private static final List<String> GAPS = List.of(" ", " ", ",", "\t", "; ");
    private static final List<String> ENDINGS =
            List.of("\n", "\n", "\n", "\r\n", " \n", ",,,,,,\r\n", ",,,,,,,\r\n", "\n\n", "\n# 2 2\n");
    private static final String NOISE = " ,;\t\r\n\n01289#x\u0000\u00b0";
    private static final Sizes SERIAL = new Sizes(1 << 20, 1 << 20, Integer.MAX_VALUE, 0);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shortcutsAndWorkersChangeNoCaseAndNoError(boolean edges) throws IOException {
        SplittableRandom random = new SplittableRandom(5);
        int errors = 0;
        for (int round = 0; round < 1000; round++) {
            StringBuilder text = randomCases(random, edges);
            if (round % 4 > 0) {
                text.setCharAt(random.nextInt(text.length()), NOISE.charAt(random.nextInt(NOISE.length())));
            }
            String expected = byGrammarAlone(edges, text.toString());
            errors += expected.contains("in:") ? 1 : 0;
            Cases<Object> cases = reader(edges, stream(text.toString()), randomSizes(random, random.nextInt(3)));
            assertThat(transcript(cases, Work.any(random))).as(text.toString()).isEqualTo(expected);
        }
        assertThat(errors).isBetween(300, 750);
    }

    @Test
    void tallGridsOfPairsReadTheSameWhereverTheirBlankLinesFall() throws IOException {
        SplittableRandom random = new SplittableRandom(9);
        for (int round = 0; round < 150; round++) {
            int bound = List.of(3, 100, 1_000_000_000).get(round % 3);
            int rowsToABlank = List.of(1, 40, 700, 100_000).get(round % 4);
            StringBuilder text = new StringBuilder();
            for (int cases = 0; cases < 6; cases++) {
                int height = random.nextInt(2, 1500);
                text.append(height).append(" 2\n");
                for (int row = 0; row < height; row++) {
                    appendRows(text, random, 1, 2, bound, " ", random.nextInt(rowsToABlank) == 0 ? "\n\n" : "\n");
                }
            }
            // The error shows that the lines were counted.
            text.append("2 2\n1 1\n1\n");
            Cases<Object> cases =
                    reader(false, stream(text.toString()), new Sizes(random.nextInt(3000, 9000), 1, 0, 1));
            assertThat(transcript(cases, Work.any(random))).isEqualTo(byGrammarAlone(false, text.toString()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", " \n", "\r\n"})
    void aValueOnTheWrongLineIsRefusedThoughTheirTotalIsRight(String ending) throws IOException {
        for (int width = 2; width <= 34; width++) {
            for (int row = 0; row < 11; row++) {
                String full = "12 ".repeat(width - 1) + "1" + ending;
                String text = "12 " + width + "\n" + full.repeat(row) + "1 " + full + full.substring(3)
                        + full.repeat(10 - row);
                assertThat(transcript(reader(false, stream(text), SERIAL), Work.NONE))
                        .startsWith("in:" + (row + 2) + ": found a long row");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {65, 96, 97})
    void anyWrongByteInAWideRowOfDigitsIsJudgedAsTheGrammarWould(int width) throws IOException {
        StringBuilder clean = new StringBuilder("2 " + width + "\n");
        appendRows(clean, new SplittableRandom(8), 2, width, 10, " ", "\n");
        for (int at = clean.length() - 2 * width; at < clean.length(); at++) {
            for (char noise : " ,\n7:".toCharArray()) {
                String text = clean.substring(0, at) + noise + clean.substring(at + 1);
                assertThat(transcript(reader(false, stream(text), SERIAL), Work.NONE))
                        .isEqualTo(byGrammarAlone(false, text));
            }
        }
    }

    @Test
    void aPurePrinterLeavesAPreviewNoCaseToHoldEvenIfHeadersLookLikeRows() {
        Cases.Batches<Object> counting = new Cases.Batches<>() {
            @Override
            public Cases.Batch<Object> start(long first, int size) {
                throw new AssertionError("a preview knows no numbers");
            }

            @Override
            public Optional<Cases.Batch<Object>> startEarly() {
                return Optional.of(new Cases.Batch<>() {
                    @Override
                    public int run(List<Object> cases) {
                        return cases.size();
                    }

                    @Override
                    public void finish() {}
                });
            }
        };
        Block block = block("1 1\n0\n1\n01\n".repeat(1000));
        Preview<Object> preview = new Previewer<>(format(true), block, counting).preview();
        assertThat(preview.cases()).isNotNull();
        assertThat(preview.cases().done().cases()).isEqualTo(999);
        assertThat(preview.linesHeld()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"false,0", "false,2", "true,0", "true,2"})
    void aTroubledStreamGivesEveryCaseOrAPrefixAndThenOnlyItsFailure(boolean edges, int workers) throws IOException {
        SplittableRandom random = new SplittableRandom(6);
        int failures = 0;
        for (int round = 0; round < 200; round++) {
            String text = randomCases(random, edges).toString();
            String whole = transcript(reader(edges, stream(text), SERIAL), Work.NONE);
            TroubledStream stream = new TroubledStream(text, random.split());
            Output got = new Output();
            try (Cases<Object> cases = reader(edges, stream, randomSizes(random, workers))) {
                Throwable failure = catchThrowable(() -> copy(cases, Work.any(random), got));
                assertThat(Thread.interrupted()).isEqualTo(stream.interrupted);
                assertThat(failure != null).isEqualTo(stream.failed);
                if (failure == null) {
                    assertThat(got).hasToString(whole);
                    continue;
                }
                failures++;
                assertThat(failure).hasMessageEndingWith("trouble");
                assertThat(whole).startsWith(got.toString());
                assertThatThrownBy(cases::hasNext).isSameAs(failure);
                assertThatThrownBy(cases::next).isSameAs(failure);
            }
        }
        assertThat(failures).isBetween(50, 150);
    }

    @Test
    void aStallHoldsBackNoAnswerAndAFailureLosesNone() throws IOException {
        Output answers = new Output();
        InputStream stalling =
                new ByteArrayInputStream("1 3\n1 2 3\n".repeat(5000).getBytes(StandardCharsets.UTF_8)) {
                    @Override
                    public synchronized int read(byte[] bytes, int from, int length) {
                        if (available() == 0) {
                            throw new UncheckedIOException(new IOException(answers.size() + " answers were out"));
                        }
                        return super.read(bytes, from, length);
                    }
                };
        try (Cases<Object> cases = reader(false, stalling, new Sizes(999, 999, 0, 2))) {
            cases.answerAhead((grid, output) -> output.text("x").size() > 0, answers::text);
            assertThatThrownBy(cases::hasNext).hasMessageEndingWith("5000 answers were out");
        }
    }

    @Test
    void aFailureOnAWorkerReachesTheCallerEveryTime() throws IOException {
        Thread caller = Thread.currentThread();
        CompletableFuture<Error> thrown = new CompletableFuture<Error>().orTimeout(30, TimeUnit.SECONDS);
        try (Cases<Object> cases = reader(false, stream("1 3\n1 2 3\n".repeat(5000)), new Sizes(999, 999, 0, 1))) {
            cases.answerAhead(
                    (grid, output) -> {
                        if (!Thread.currentThread().equals(caller)) {
                            thrown.complete(new OutOfMemoryError());
                            throw thrown.join();
                        }
                        // Slowing the caller leaves some batch to the worker. Holding it might leave none to take.
                        LockSupport.parkNanos(thrown.isDone() ? 0 : 1_000_000);
                        return true;
                    },
                    Output::clear);
            assertThat(catchThrowable(cases::hasNext)).isSameAs(thrown.join());
            assertThatThrownBy(cases::next).isSameAs(thrown.join());
        }
    }

    @ParameterizedTest
    @CsvSource({"3,2,9", "40,2,10000", "2,3,9", "54,3,10000", "300,60,1", "2,900,1000000", "1,30000,99"})
    void aPreviewCoversNearlyAllOfABlockOfAnyShape(int height, int width, int largest) {
        SplittableRandom random = new SplittableRandom(7);
        StringBuilder text = new StringBuilder();
        while (text.length() < 30_000) {
            text.append(height).append(' ').append(width).append('\n');
            appendRows(text, random, height, width, largest + 1, " ", "\n");
        }
        Block block = block(text.substring(5000, 25_000));
        Preview<Object> preview = new Previewer<>(format(false), block, null).preview();
        boolean[] covered = new boolean[block.length];
        BiConsumer<Integer, Integer> cover = (from, to) -> Arrays.fill(covered, from, to, true);
        preview.parts().forEach(part -> cover.accept(part.start(), part.end()));
        Optional.ofNullable(preview.cases()).ifPresent(run -> cover.accept(run.start(), run.end()));
        for (RowRun run : preview.rows()) {
            int start = 0;
            for (int line = 0; line < run.linesBefore(); line++) {
                start = text.indexOf("\n", 5000 + start) + 1 - 5000;
            }
            cover.accept(start, run.end());
        }
        assertThat(IntStream.range(0, block.length).filter(at -> !covered[at])).hasSizeLessThan(100);
    }

    @Test
    void aHeaderIsFoundAmongRowsThatLookLikeOne() {
        // Each case's second row leads to its fifth, which leads nowhere.
        Block block = block("1 1\n".repeat(4) + "6 2\n1 1\n2 2\n0 0\n0 0\n0 2\n5 5\n".repeat(20));
        Preview<Object> preview = new Previewer<>(format(false), block, null).preview();
        assertThat(preview.cases().whole()).hasSize(17);
        assertThat(preview.cases().whole().line(0)).isEqualTo(5 + 3 * 7);
    }

    @Test
    void theSearchForAHeaderGivesUpAmongDecoys() {
        // Each decoy leads to a second, and then nowhere. Trying them all would pass over the block a dozen times.
        String decoys = "100 2\n".repeat(200) + "1 1\n".repeat(100);
        Block block = block(decoys + "2 2\n1 1\n1 1\n".repeat(500));
        assertThat(new Previewer<>(format(false), block, null).preview().cases())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"false,7", "false,75", "false,7 5", "false,75 1 3", "true,0", "true,011"})
    void rowsBetweenBlankLinesNeedNoGrammarAndNoRunEach(boolean edges, String row) {
        int values = edges ? row.length() : row.split(" ", -1).length;
        for (String gap : List.of("\n\n", "\r\n\r\n", "\n \n\n")) {
            Block block = block(gap + (row + gap).repeat(1000));
            CaseScanner<Object> scanner = new CaseScanner<>(format(edges), "in", new LinePacker());
            scanner.enter(block, Preview.none());
            assertThat(scanner.rows().takePlainRows(new long[1000], 0, 1, 1000, values))
                    .isEqualTo(1000);
            assertThat(new Previewer<>(format(edges), block, null).preview().rows())
                    .hasSizeBetween(1, 4);
        }
        Block commented = block((row + "\n# note\n").repeat(1000));
        assertThat(new Previewer<>(format(edges), commented, null).preview().rows())
                .hasSizeBetween(1, 4);
    }

    @Test
    void aScannerTakesTheRowsOfAPreviewEvenIfTheBlockStartsWithALine() {
        Block block = block("1 0 1\n".repeat(100));
        Preview<Object> preview = new Previewer<>(format(false), block, null).preview();
        // Only the preview can still tell what the rows were.
        System.arraycopy(block("0 0 0\n".repeat(99)).text, 0, block.text, 6, 6 * 99);
        CaseScanner<Object> scanner = new CaseScanner<>(format(false), "in", new LinePacker());
        scanner.enter(block("100 3\n"), Preview.none());
        assertThat(scanner.next()).isNull();
        scanner.enter(block, preview);
        assertThat(scanner.next()).isEqualTo(Parity.GAME.parse("100 3\n" + "1 0 1\n".repeat(100)));
    }

    /** Gives a text in random pieces. Between them it stalls, interrupts its reader, or fails once and then goes on. */
    private static final class TroubledStream extends InputStream {
        private final ByteArrayInputStream text;
        private final SplittableRandom random;
        private final int failWithLeft;
        boolean interrupted;
        boolean failed;

        TroubledStream(String text, SplittableRandom random) {
            this.text = stream(text);
            this.random = random;
            this.failWithLeft = random.nextInt(-text.length(), text.length());
        }

        @Override
        public int available() {
            return random.nextInt(4) == 0 ? 0 : text.available();
        }

        @Override
        public int read() {
            return text.read();
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            if (random.nextInt(20) == 0) {
                interrupted = true;
                Thread.currentThread().interrupt();
            }
            if (!failed && text.available() <= failWithLeft) {
                failed = true;
                switch (random.nextInt(4)) {
                    case 0 -> throw new IOException("trouble");
                    case 1 -> throw new InterruptedIOException("trouble");
                    case 2 -> throw new IllegalStateException("trouble");
                    default -> throw new OutOfMemoryError("trouble");
                }
            }
            return text.read(bytes, from, random.nextInt(1, length + 1));
        }
    }

    private enum Work {
        NONE,
        IN_BATCHES,
        EARLY;

        static Work any(SplittableRandom random) {
            return values()[random.nextInt(values().length)];
        }
    }

    /** No shortcut takes a line that starts with a byte-order mark. */
    private static String byGrammarAlone(boolean edges, String text) throws IOException {
        return transcript(reader(edges, stream("\uFEFF" + text.replace("\n", "\n\uFEFF")), SERIAL), Work.NONE);
    }

    private static Block block(String text) {
        Block block = new Block();
        block.text = (text + "\0".repeat(Block.PADDING)).getBytes(StandardCharsets.UTF_8);
        block.length = text.length();
        return block;
    }

    private static Sizes randomSizes(SplittableRandom random, int workers) {
        return new Sizes(random.nextInt(16, random.nextBoolean() ? 300 : 6000), 1, random.nextInt(3000), workers);
    }

    private static StringBuilder randomCases(SplittableRandom random, boolean edges) {
        StringBuilder text = new StringBuilder();
        boolean pairs = !edges && random.nextInt(6) == 0;
        for (int cases = 0; cases < 30; cases++) {
            if (pairs) {
                int height = random.nextInt(2, 9);
                appendRows(text.append(height).append(" 2\n"), random, height, 2, 4, " ", "\n");
                continue;
            }
            int width =
                    random.nextInt(8) == 0 ? random.nextInt(25, 135) : random.nextInt(1, random.nextBoolean() ? 4 : 18);
            int height = random.nextInt(edges ? 1 : Math.max(1, 4 - width), random.nextInt(8) == 0 ? 60 : 5);
            String gap = edges && random.nextBoolean() ? "" : GAPS.get(random.nextInt(GAPS.size()));
            String ending = ENDINGS.get(random.nextInt(ENDINGS.size()));
            text.append(height).append(gap.isEmpty() ? " " : gap).append(width).append(ending);
            if (edges) {
                appendRows(text, random, height + 1, width, 2, gap, ending);
                appendRows(text, random, height, width + 1, 2, gap, ending);
            } else {
                appendRows(text, random, height, width, List.of(2, 4, 10, 1000).get(random.nextInt(4)), gap, ending);
            }
        }
        return text;
    }

    private static void appendRows(
            StringBuilder text, SplittableRandom random, int height, int width, int bound, String gap, String ending) {
        for (int cell = 1; cell <= height * width; cell++) {
            text.append(random.nextInt(bound)).append(cell % width == 0 ? ending : gap);
        }
    }

    private static ByteArrayInputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @SuppressWarnings("unchecked") // These tests only compare positions.
    static CaseFormat<Object> format(boolean edges) {
        try {
            var maker = Class.forName(edges ? "dev.gridgames.dots.BoardFormat" : "dev.gridgames.parity.GridFormat")
                    .getDeclaredConstructor();
            maker.setAccessible(true);
            return (CaseFormat<Object>) maker.newInstance();
        } catch (ReflectiveOperationException moved) {
            throw new LinkageError("a format has moved", moved);
        }
    }

    private static Cases<Object> reader(boolean edges, InputStream text, Sizes sizes) {
        return new CaseReader<>(format(edges), text, "in", sizes);
    }

    private static String transcript(Cases<Object> cases, Work work) throws IOException {
        Output output = new Output();
        try (cases) {
            copy(cases, work, output);
        } catch (InputException bad) {
            output.text(String.valueOf(bad.getMessage()));
        }
        return output.toString();
    }

    /** Writes a line for each case. One case in ten is left to the caller, who adds its number and its line. */
    private static void copy(Cases<Object> cases, Work work, Output output) {
        Cases.Printer<Object> printer = new Cases.Printer<>() {
            @Override
            public boolean tryPrint(Object position, Output into) {
                boolean quick = position.hashCode() % 10 != 0;
                into.text(quick ? position + " " + position.hashCode() + "\n" : "");
                return quick;
            }

            @Override
            public boolean isPure() {
                return work == Work.EARLY;
            }
        };
        if (work != Work.NONE) {
            cases.answerAhead(printer, output::text);
        }
        while (cases.hasNext()) {
            Object position = cases.next();
            if (!printer.tryPrint(position, output)) {
                output.text(position.hashCode() + " is case " + cases.number() + " at "
                        + cases.place().substring(3) + "\n");
            }
        }
    }
}
