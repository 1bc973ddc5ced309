package dev.gridgames.parity.solve;

import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Run;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Survey} that goes 64 cells at a time. One pass <em>folds</em> each row to a single word, the xor of all its
 * words. A fold has the parity of its row. A run folds to a run that may wrap round the word's ends, so the running xor
 * of the folds rules out nearly every horizontal cut that loses, and only the others are summed at full width.
 */
final class WordScan implements Survey {
    private final Cells grid;

    /** None if a row is one word, and so its own fold. */
    private final @Nullable RowSums sums;

    private final long[] folds;
    private final long oddRows;
    private final long oddColumns;
    private final long foldOfAll;
    private long foldAbove;
    private @Nullable VerticalCuts columnCuts;

    WordScan(Cells grid) {
        this.grid = grid;
        this.sums = grid.stride == 1 ? null : new RowSums(grid);
        this.folds = sums == null ? grid.words : sums.folds;
        long rows = Run.NONE;
        long all = 0;
        int row = 0;
        do {
            int bottom = Math.min(grid.rows, row + Long.SIZE);
            if (sums != null) {
                sums.foldRowsTo(bottom);
            }
            long odd = 0;
            do {
                all ^= folds[++row];
                odd = (odd << 1) | Run.parity(folds[row]);
            } while (row != bottom);
            rows = Run.join(rows, Run.inWord(Long.reverse(odd << -row), (row - 1) >>> 6));
        } while (row < grid.rows && rows != Run.BROKEN);
        this.oddRows = rows;
        this.foldOfAll = all;
        this.oddColumns = rows == Run.BROKEN ? Run.BROKEN : oddColumnsTo(grid.rows, foldOfAll);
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
        long fold = foldAbove;
        for (int cut = after + 1; cut < grid.rows; cut++) {
            fold ^= folds[cut];
            if (mayFit(fold)) {
                long odd = oddColumnsTo(cut, fold);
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
            columnCuts = new VerticalCuts(grid, oddRows, oddColumns, sums == null ? null : sums.blankTiles);
        }
        return columnCuts.next(after);
    }

    private long oddColumnsTo(int row, long fold) {
        return sums == null ? Run.inWord(fold, 0) : sums.oddColumnsTo(row);
    }

    private boolean mayFit(long fold) {
        if (oddColumns != Run.NONE) {
            return fold == 0 || fold == foldOfAll;
        }
        // A run that wraps round is the complement of one that does not.
        return !Run.isBroken(fold ^ (fold >> 63)) && (oddRows == Run.NONE || fold == 0 || Run.parity(fold) == 1);
    }
}
