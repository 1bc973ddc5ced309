package dev.gridgames.text;

import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.Preview.CaseRun;
import dev.gridgames.text.Preview.RowRun;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * Makes a block's {@link Preview}, with a scanner of its own. It packs rows until a line must be a header, reads whole
 * cases from there while they are small, and packs rows again.
 *
 * <pre>
 *  | block 1                           | block 2                           | block 3
 *   ... A ....][B][C][D][case E .......|..............][F][G][case H ......|......
 *  part, rows   cases    rows,     part part, rows      cases  rows,    part part
 * </pre>
 *
 * @param <P> the position
 */
final class Previewer<P> {
    /** Copying the rows of a larger case costs little beside its text, and no work is lost if the block ends in it. */
    private static final int SMALL_CELLS = 2048;

    private final Block block;
    private final boolean edges;
    private final CaseScanner<P> scanner;
    private final LineScanner lines;
    private final RowScanner rows;
    private final Preview<P> found = new Preview<>(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

    // The run of rows that is being packed. It ends where the previewer has got to.
    private int values;
    private int rowCount;
    private int firstWord;
    private int reached;
    private int linesReached;

    Previewer(CaseFormat<P> format, Block block) {
        this.block = block;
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
        try {
            if (lines.next(false)) {
                found.parts().add(lines.part());
                scanWholeLines();
            }
            if (lines.isInValues()) {
                found.parts().add(lines.part());
            }
        } catch (InputException leftToTheCaller) {
            // Only the caller's scanner knows whether this is an error, and on which line.
        }
        endRows();
        return found;
    }

    private void scanWholeLines() {
        boolean pairMayBeRow = true;
        while (nextLine()) {
            if (lines.isPair() && (!pairMayBeRow || rows.values() == 0)) {
                endRows();
                readCases();
                // This passes the header of the case that was left.
                lines.next(false);
                pairMayBeRow = true;
            } else {
                pairMayBeRow = edges ? lines.isSeparated() || lines.count() == 1 : lines.isPair();
                packRows();
            }
        }
    }

    private boolean nextLine() {
        markReached();
        return lines.next(false);
    }

    /** Packs the latest line, and the plain rows like it that follow. */
    private void packRows() {
        if (rows.values() != values || lines.line() != linesReached + 1) {
            endRows();
            values = rows.values();
        }
        if (values > 0) {
            int stride = Bits.words(values);
            int word = firstWord + rowCount * stride;
            int most = rows.mostRowsLeft(values);
            int needed = word + (most + 1) * stride;
            if (block.words.length < needed) {
                block.words = Arrays.copyOf(block.words, needed + needed / 4);
            }
            rows.copyLine(block.words, word);
            rowCount += 1 + rows.takePlainRows(block.words, word + stride, stride, most, values);
        }
    }

    private void endRows() {
        if (rowCount > 0) {
            found.rows().add(new RowRun(linesReached - rowCount, rowCount, reached, values, firstWord));
            firstWord += rowCount * Bits.words(values);
            rowCount = 0;
        }
    }

    /** Goes back to the latest line, and stops above the first case that is large or cut off. */
    private void readCases() {
        int start = reached;
        int linesBefore = linesReached;
        CaseList<P> cases = new CaseList<>();
        lines.restart(reached, linesReached);
        for (P next = scanner.readCase(SMALL_CELLS); next != null; next = scanner.readCase(SMALL_CELLS)) {
            cases.add(next, scanner.headerLine());
            markReached();
        }
        if (cases.size() > 0) {
            found.cases().add(new CaseRun<>(start, reached, linesReached - linesBefore, cases));
        }
        lines.restart(reached, linesReached);
    }

    private void markReached() {
        reached = lines.at();
        linesReached = (int) lines.line();
    }
}
