package dev.gridgames.parity;

import org.jspecify.annotations.Nullable;

/**
 * A {@link Survey} that goes 64 cells at a time, with no transpose. The running xor of the rows decides the horizontal
 * cuts. Its first word stays in a register, and on a dense grid that word alone rules out nearly every cut. So the whole
 * of it, in {@link ColumnSums}, may lag a few rows behind and catch up in batches.
 */
final class WordScan extends Survey {
    /** Nothing, if the first word is all there is. */
    private final @Nullable ColumnSums sums;

    private int summedRows;

    WordScan(Grid grid) {
        super(grid);
        sums = grid.stride == 1 ? null : new ColumnSums(grid);
        long oddInFirstWord = 0;
        for (int row = 1; row <= grid.rows() && oddRows != Run.BROKEN; row++) {
            long firstWord = grid.words[row * grid.stride];
            oddInFirstWord ^= firstWord;
            aboveRow[row] = Run.inWord(oddInFirstWord, 0);
            if (sums == null) {
                noteParity(row, ColumnSums.parity(firstWord));
            } else {
                catchUp(sums, row);
            }
        }
    }

    @Override
    long[] leftOfColumn() {
        VerticalCuts cuts = new VerticalCuts(grid);
        for (int row = 1; row <= grid.rows() && cuts.anyLeft(); row++) {
            cuts.follow(row, sums == null ? Stretches.ALL : sums.mayDiffer(row), Run.changesAt(oddRows, row) ? 1 : 0);
        }
        return cuts.report();
    }

    private void catchUp(ColumnSums sums, int row) {
        if (row - summedRows == ColumnSums.BATCH) {
            for (int parities = sums.addBatch(summedRows + 1); summedRows < row; parities >>= 1) {
                noteParity(++summedRows, parities & 1);
            }
        }
        if (aboveRow[row] != Run.BROKEN || row == grid.rows()) {
            while (summedRows < row) {
                summedRows++;
                noteParity(summedRows, sums.add(summedRows));
            }
            aboveRow[row] = sums.oddRun();
        }
    }
}
