package dev.gridgames.text;

import dev.gridgames.Cases.Batch;
import dev.gridgames.Cases.Batches;
import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.Preview.CaseRun;
import dev.gridgames.text.Preview.Done;
import dev.gridgames.text.Preview.LinePart;
import dev.gridgames.text.Preview.RowRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a block's {@link Preview}, with a scanner of its own. It packs rows until a line must be a header, or is
 * {@linkplain HeaderGuess likely} to be one, and reads cases from there.
 *
 * <pre>
 *  | block 1                           | block 2                           | block 3
 *   ... A ....][B][C][D][case E .......|...................................|.......][F][G
 *  part, rows   cases,             part part, rows,                    part part, rows
 * </pre>
 *
 * @param <P> the position
 */
final class Previewer<P> {
    private static final int FEWEST_WORDS = 1024;

    /** Any pair may be a header, and to find a place within a run the caller must count its lines. */
    private static final int MOST_PAIRS_IN_A_RUN = 256;

    private final Block block;
    private final @Nullable Batches<P> batches;
    private final boolean edges;
    private final CaseScanner<P> scanner;
    private final LineScanner lines;
    private final RowScanner rows;
    private final List<RowRun> runs = new ArrayList<>();

    // The run of rows that is being packed. It ends where the previewer has got to.
    private int values;
    private int rowCount;
    private int firstWord;
    private int linesBeforeRun;
    private int reached;
    private int linesReached;

    Previewer(CaseFormat<P> format, Block block, @Nullable Batches<P> batches) {
        this.block = block;
        this.batches = batches;
        this.edges = format.holdsEdges();
        this.scanner = new CaseScanner<>(format, "block", block.packer);
        this.lines = scanner.lines();
        this.rows = scanner.rows();
    }

    Preview<P> preview() {
        scanner.enter(block, Preview.none());
        int start = 0;
        while (start < block.length && !Ascii.isDigit(block.text[start]) && block.text[start] != '\n') {
            start++;
        }
        lines.restart(start, 0);
        List<LinePart> parts = new ArrayList<>();
        CaseRun<P> cases = null;
        try {
            if (lines.next(false)) {
                parts.add(lines.part());
                cases = packRowsToHeader() ? readCases() : null;
            }
            if (lines.isInValues()) {
                parts.add(lines.part());
            }
        } catch (InputException leftToTheCaller) {
            // Only the caller's scanner knows whether this is an error, and on which line.
        }
        endRows();
        return new Preview<>(parts, runs, cases);
    }

    /** Returns whether the latest line is a header, or false at the block's end. */
    private boolean packRowsToHeader() {
        boolean pairMayBeRow = true;
        long likelyHeader = -1;
        while (nextLine()) {
            if (lines.isPair() && (!pairMayBeRow || rows.values() == 0 || lines.line() == likelyHeader)) {
                return true;
            }
            pairMayBeRow = edges ? lines.isSeparated() || lines.count() == 1 : lines.isPair();
            // A lone pair may be the header of wide rows, which the guess would pass over in vain.
            if (lines.isPair() && likelyHeader < 0 && rowCount > 0) {
                likelyHeader = HeaderGuess.line(lines);
            }
            packRows(likelyHeader > lines.line() ? (int) (likelyHeader - lines.line() - 1) : Integer.MAX_VALUE);
        }
        return false;
    }

    private boolean nextLine() {
        markReached();
        return lines.next(false);
    }

    private void markReached() {
        reached = lines.at();
        linesReached = (int) lines.line();
    }

    /** Packs the latest line, and up to so many plain rows like it that follow. */
    private void packRows(int most) {
        if (rows.values() != values) {
            endRows();
            values = rows.values();
        }
        if (values == 0) {
            return;
        }
        int stride = Bits.words(values);
        int longestRun = lines.isPair() ? MOST_PAIRS_IN_A_RUN : Integer.MAX_VALUE;
        rows.copyLine(room(stride), firstWord + rowCount * stride);
        // One row is no run yet: the header of a 1x1 board would pass for the row above it.
        for (int left = rowCount++ == 0 ? 0 : most; left > 0; ) {
            if (rowCount >= longestRun) {
                markReached();
                endRows();
            }
            long[] words = room(stride);
            int word = firstWord + rowCount * stride;
            int wanted = Math.min(Math.min(left, longestRun - rowCount), (words.length - word) / stride);
            int taken = rows.takePlainRows(words, word, stride, wanted, values);
            rowCount += taken;
            left = taken == 0 ? 0 : left - taken;
        }
    }

    /** Returns the block's words, with room for another row. */
    private long[] room(int stride) {
        int needed = firstWord + (rowCount + 1) * stride;
        if (block.words.length < needed) {
            block.words = Arrays.copyOf(block.words, 2 * needed + FEWEST_WORDS);
        }
        return block.words;
    }

    private void endRows() {
        if (rowCount > 0) {
            runs.add(new RowRun(linesBeforeRun, linesReached - linesBeforeRun, rowCount, reached, values, firstWord));
            firstWord += rowCount * Bits.words(values);
            rowCount = 0;
        }
        linesBeforeRun = linesReached;
    }

    /** Goes back to the latest line, and reads on to the block's end. */
    private CaseRun<P> readCases() {
        lines.restart(reached, linesReached);
        Batch<P> batch = batches == null ? null : batches.startEarly().orElse(null);
        CaseList<P> cases = new CaseList<>();
        int done = 0;
        for (boolean more = true; more; ) {
            Batch<P> taker = cases.isEmpty() ? batch : null;
            // A few cases at a time stay in the nearest cache, and never meet the collector.
            more = scanner.readInto(cases, taker != null ? CaseList.FEW : Integer.MAX_VALUE);
            if (taker != null) {
                int passed = taker.run(cases);
                cases = cases.from(passed);
                done += passed;
            }
        }
        Done<P> early = batch == null ? null : new Done<>(batch, done);
        return new CaseRun<>(reached, lines.lineStart(), lines.line(), early, cases, scanner.open());
    }
}
