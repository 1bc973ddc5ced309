package dev.gridgames.parity.solve;

import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Run;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Survey} that goes 64 cells at a time. One pass <em>folds</em> each row to a single word, the xor of all its
 * words. A fold has the parity of its row. A run folds to a run that may wrap round the word's ends, so the running xor
 * of the folds rules out nearly every horizontal cut that loses, and only the others are summed at full width.
 */
final class WordScan implements Survey {
    private final Cells grid;

    /** The grid of folds. A grid of up to 64 columns is its own. */
    private final Cells folded;

    /** The odd columns of the first {@link #summed} rows, if the grid has several words to a row. */
    private final long[] sums;

    private final long oddRows;
    private final long oddColumns;
    private final long foldOfAll;
    private int summed;
    private long foldAbove;
    private @Nullable VerticalCuts columnCuts;

    private static final long[] NO_WORDS = {};

    WordScan(Cells grid) {
        boolean wide = grid.stride > 1;
        this.grid = grid;
        this.folded = wide ? new Cells(grid.rows, Long.SIZE, new long[grid.rows + 1]) : grid;
        this.sums = wide ? new long[grid.stride] : NO_WORDS;
        long rows = Run.NONE;
        int block = 0;
        do {
            if (wide) {
                sumRowsTo(Math.min(grid.rows, (block + 1) << 6));
            }
            rows = Run.join(rows, Run.inWord(folded.oddRows(block, folded.columns), block));
        } while (++block < Bits.words(grid.rows) && rows != Run.BROKEN);
        this.oddRows = rows;
        this.foldOfAll = rows == Run.BROKEN ? 0 : folded.oddColumns(0, 0, grid.rows);
        this.oddColumns = wide ? summedRun() : Run.inWord(foldOfAll, 0);
    }

    @Override
    public long oddRows() {
        return oddRows;
    }

    @Override
    public long oddColumns() {
        return oddColumns;
    }

    @Override
    public @Nullable Half nextRowCut(int after) {
        long[] folds = folded.words;
        long fold = foldAbove;
        for (int cut = after + 1; cut < grid.rows; cut++) {
            fold ^= folds[cut];
            if (mayFit(fold)) {
                long odd = folded == grid ? Run.inWord(fold, 0) : oddAbove(cut);
                if (odd != Run.BROKEN) {
                    foldAbove = fold;
                    return new Half(cut, odd);
                }
            }
        }
        return null;
    }

    @Override
    public @Nullable Half nextColumnCut(int after) {
        if (columnCuts == null) {
            columnCuts = new VerticalCuts(grid, oddRows, oddColumns);
        }
        return columnCuts.next(after);
    }

    private boolean mayFit(long fold) {
        if (oddColumns != Run.NONE) {
            return fold == 0 || fold == foldOfAll;
        }
        // A run that wraps round is the complement of one that does not.
        return !Run.isBroken(fold ^ (fold >> 63)) && (oddRows == Run.NONE || fold == 0 || Run.parity(fold) == 1);
    }

    private long oddAbove(int cut) {
        // The sums start at the bottom, and the top is often nearer.
        if (summed > 2 * cut) {
            Arrays.fill(sums, 0);
            summed = 0;
        }
        sumRowsTo(cut);
        return summedRun();
    }

    /** Adding a row again takes it away, so the sums move up as well as down. */
    private void sumRowsTo(int row) {
        int bottom = Math.max(row, summed);
        for (int top = Math.min(row, summed) + 1; top <= bottom; top += 4) {
            // Row 0 is clear, so it stands in for those past the bottom.
            addRows(
                    top,
                    top + 1 > bottom ? 0 : top + 1,
                    top + 2 > bottom ? 0 : top + 2,
                    top + 3 > bottom ? 0 : top + 3);
        }
        summed = row;
    }

    /** Notes four rows' folds and adds them to the sums, which are then loaded and stored a quarter as often. */
    private void addRows(int first, int second, int third, int fourth) {
        long[] words = grid.words;
        int stride = sums.length;
        long firstFold = 0;
        long secondFold = 0;
        long thirdFold = 0;
        long fourthFold = 0;
        for (int word = 0; word < stride; word++) {
            long inFirst = words[first * stride + word];
            long inSecond = words[second * stride + word];
            long inThird = words[third * stride + word];
            long inFourth = words[fourth * stride + word];
            sums[word] ^= (inFirst ^ inSecond) ^ (inThird ^ inFourth);
            firstFold ^= inFirst;
            secondFold ^= inSecond;
            thirdFold ^= inThird;
            fourthFold ^= inFourth;
        }
        folded.words[first] = firstFold;
        folded.words[second] = secondFold;
        folded.words[third] = thirdFold;
        folded.words[fourth] = fourthFold;
    }

    private long summedRun() {
        long run = Run.NONE;
        for (int word = 0; word < sums.length && run != Run.BROKEN; word++) {
            run = sums[word] == 0 ? run : Run.join(run, Run.inWord(sums[word], word));
        }
        return run;
    }
}
