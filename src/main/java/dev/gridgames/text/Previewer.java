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

    /** A blank line or a comment ends only a run of so many rows, since each run has its cost. */
    private static final int LONG_RUN = 32;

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
            if (lines.isPair() && likelyHeader < 0) {
                likelyHeader = HeaderGuess.line(lines);
            }
            packRows(likelyHeader > lines.line() ? (int) (likelyHeader - lines.line() - 1) : Integer.MAX_VALUE);
        }
        return false;
    }

    private boolean nextLine() {
        reached = lines.at();
        linesReached = (int) lines.line();
        return lines.next(false);
    }

    /** Packs the latest line, and up to so many plain rows like it that follow. */
    private void packRows(int most) {
        if (rows.values() != values || (lines.line() != linesReached + 1 && rowCount >= LONG_RUN)) {
            endRows();
            linesBeforeRun = (int) lines.line() - 1;
            values = rows.values();
        }
        if (values > 0) {
            int stride = Bits.words(values);
            int word = firstWord + rowCount * stride;
            if (block.words.length < word + 2 * stride) {
                block.words = Arrays.copyOf(block.words, 2 * (word + stride) + FEWEST_WORDS);
            }
            rows.copyLine(block.words, word);
            // One row is no run yet: the header of a 1x1 board would pass for the row above it.
            int room = rowCount++ == 0 ? 0 : Math.min(most, (block.words.length - word) / stride - 1);
            rowCount += room == 0 ? 0 : rows.takePlainRows(block.words, word + stride, stride, room, values);
        }
    }

    private void endRows() {
        if (rowCount > 0) {
            runs.add(new RowRun(linesBeforeRun, linesReached - linesBeforeRun, rowCount, reached, values, firstWord));
            firstWord += rowCount * Bits.words(values);
            rowCount = 0;
        }
    }

    /** Goes back to the latest line, and reads on to the block's end. */
    private CaseRun<P> readCases() {
        lines.restart(reached, linesReached);
        Batch<P> batch = batches == null ? null : batches.startEarly().orElse(null);
        CaseList<P> cases = new CaseList<>();
        int done = 0;
        boolean more = true;
        // A few cases at a time stay in the nearest cache, and never meet the collector.
        while (batch != null && more && cases.size() == 0) {
            more = scanner.readInto(cases, CaseList.FEW);
            int passed = batch.run(cases);
            cases = cases.from(passed);
            done += passed;
        }
        if (more) {
            scanner.readInto(cases, Integer.MAX_VALUE);
        }
        Done<P> early = batch == null ? null : new Done<>(batch, done);
        return new CaseRun<>(reached, lines.lineStart(), lines.line(), early, cases, scanner.open());
    }
}
