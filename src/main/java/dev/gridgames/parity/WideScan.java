package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import dev.gridgames.bits.Run;
import dev.gridgames.parity.Casework.Repair;
import java.util.Arrays;

/**
 * The scan of {@link PrefixXor} for a grid with several words to a row. One pass <em>folds</em> the grid both ways:
 *
 * <pre>
 *  narrow   a word for each row: the xor of its words.                     It has the grid's odd rows.
 *  flat     a few rows: row k is the xor of rows k, k + depth and so on.   It has the grid's odd columns.
 * </pre>
 *
 * <p>The odd lines before a cut fold to the odd lines before that cut in the fold. So most cuts that lose are seen to
 * lose there, and only the others are followed at full size.
 */
final class WideScan {
    /** The rows that are read together, which spreads the cost of starting a loop and of storing the sums. */
    private static final int BATCH = 4;

    private static final int MAX_DEPTH = 8;

    private final Grid grid;
    private final long[] narrow;
    private final int depth;
    private final long[] flat;

    /** The odd columns of the first {@link #summed} rows. */
    private final long[] sums;

    private int summed;

    WideScan(Grid grid) {
        this.grid = grid;
        this.narrow = new long[grid.rows() + 1];
        // A power of two, so that batches fill a block of 64 rows, and small beside the grid.
        this.depth = Math.min(MAX_DEPTH, Integer.highestOneBit(Bits.words(grid.rows())));
        this.flat = new long[Grid.wordCount(depth, grid.columns())];
        this.sums = new long[grid.stride()];
    }

    Repair tryEveryCut() {
        long oddRows = Run.NONE;
        for (int block = 0; block < Bits.words(grid.rows()) && oddRows != Run.BROKEN; block++) {
            oddRows = Run.join(oddRows, Run.inWord(foldBlock(block), block));
        }
        Grid flatGrid = new Grid(depth, grid.columns(), flat);
        addToSums(flatGrid, 0, depth);
        summed = grid.rows();
        long oddColumns = oddColumnsAbove(grid.rows());
        Repair repair = new Repair(grid, oddRows, oddColumns);
        if (repair.isPossible() && !tryHorizontalCuts(oddColumns, repair)) {
            new VerticalCuts(grid, oddRows, flatGrid).tryEach(oddColumns, repair);
        }
        return repair;
    }

    /** Folds a block of 64 rows, and returns those of them that are odd. */
    private long foldBlock(int block) {
        int above = block * Long.SIZE;
        int bottom = Math.min(grid.rows(), above + Long.SIZE);
        // One long loop, where folding starts a short one for each batch: this pays most on rows of a few words.
        if (grid.isClear(above, bottom)) {
            return 0;
        }
        for (int start = above; start < bottom; start += BATCH * depth) {
            for (int flatRow = 1; flatRow <= depth && start + flatRow <= bottom; flatRow++) {
                foldBatch(start + flatRow, flatRow);
            }
        }
        long odd = 0;
        for (int row = bottom; row > above; row--) {
            odd = (odd << 1) | Bits.parity(narrow[row]);
        }
        return odd;
    }

    private void foldBatch(int first, int flatRow) {
        // Row 0 is clear, so it stands in for those past the bottom.
        int second = first + depth > grid.rows() ? 0 : first + depth;
        int third = first + 2 * depth > grid.rows() ? 0 : first + 2 * depth;
        int fourth = first + 3 * depth > grid.rows() ? 0 : first + 3 * depth;
        int stride = grid.stride();
        long firstFold = 0;
        long secondFold = 0;
        long thirdFold = 0;
        long fourthFold = 0;
        for (int word = 0; word < stride; word++) {
            long inFirst = grid.word(first, word);
            long inSecond = grid.word(second, word);
            long inThird = grid.word(third, word);
            long inFourth = grid.word(fourth, word);
            flat[flatRow * stride + word] ^= (inFirst ^ inSecond) ^ (inThird ^ inFourth);
            firstFold ^= inFirst;
            secondFold ^= inSecond;
            thirdFold ^= inThird;
            fourthFold ^= inFourth;
        }
        narrow[first] = firstFold;
        narrow[second] = secondFold;
        narrow[third] = thirdFold;
        narrow[fourth] = fourthFold;
    }

    /** Returns whether one of them settles the game. */
    private boolean tryHorizontalCuts(long oddColumns, Repair repair) {
        long all = 0;
        for (long word : sums) {
            all ^= word;
        }
        long above = 0;
        for (int cut = 1; cut < grid.rows(); cut++) {
            above ^= narrow[cut];
            // A run folds to a run that may wrap round the word's ends, and then its complement does not.
            boolean mayWin = oddColumns == Run.NONE ? !Run.isBroken(above ^ (above >> 63)) : above == 0 || above == all;
            if (mayWin && repair.isSettledBy(true, cut, oddColumnsAbove(cut))) {
                return true;
            }
        }
        return false;
    }

    /** Adding a row again takes it away, so the sums move up as well as down. */
    private long oddColumnsAbove(int cut) {
        if (summed > 2 * cut) {
            Arrays.fill(sums, 0);
            summed = 0;
        }
        addToSums(grid, Math.min(cut, summed), Math.max(cut, summed));
        summed = cut;
        long run = Run.NONE;
        for (int word = 0; word < sums.length && run != Run.BROKEN; word++) {
            run = sums[word] == 0 ? run : Run.join(run, Run.inWord(sums[word], word));
        }
        return run;
    }

    private void addToSums(Grid source, int above, int bottom) {
        for (int row = above + 1; row <= bottom; row++) {
            for (int word = 0; word < sums.length; word++) {
                sums[word] ^= source.word(row, word);
            }
        }
    }
}
