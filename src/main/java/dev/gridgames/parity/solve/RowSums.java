package dev.gridgames.parity.solve;

import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Run;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Sums a grid of several words to a row in both directions, in batches of four rows: each row to its <em>fold</em>, the
 * xor of its words, and the rows above a cut to their odd columns. A <em>tile</em> is one word of a batch.
 */
final class RowSums {
    static final int BATCH = 4;

    /** After a fold with more ones than this, the next batch is taken to be dense. */
    private static final int FEW_ONES = 8;

    /** Shorter rows cost no more to add than to search. */
    private static final int FEWEST_WORDS_TO_SEARCH = 16;

    private static final int WORDS_A_MARK = 4 * Long.SIZE;

    /** Each row's fold, from index 1. */
    final long[] folds;

    /** The tiles that are known to hold no odd cell, in reading order. A batch's last tile is never among them. */
    final BitSet blankTiles = new BitSet();

    private final Cells grid;
    private final long[] marks;

    /** The odd columns of the first {@link #summed} rows. */
    private final long[] sums;

    private int summed;

    RowSums(Cells grid) {
        this.grid = grid;
        this.folds = new long[grid.rows + 1];
        this.sums = new long[grid.stride];
        this.marks = new long[Bits.words(grid.stride)];
    }

    /** Makes the first pass over the next rows, which must end a batch or the grid. */
    void foldRowsTo(int bottom) {
        for (int top = summed + 1; top <= bottom; top += BATCH) {
            boolean searchable = sums.length >= FEWEST_WORDS_TO_SEARCH && top + BATCH - 1 <= bottom;
            if (!searchable || Long.bitCount(folds[top - 1]) > FEW_ONES || !addIfSparse(top)) {
                addBatch(top, bottom);
            }
        }
        summed = bottom;
    }

    /** Returns the {@link Run} of odd columns down to a row. Adding a row again takes it away, so it may lie either way. */
    long oddColumnsTo(int row) {
        if (summed > 2 * row) {
            Arrays.fill(sums, 0);
            summed = 0;
        }
        for (int top = Math.min(row, summed) + 1; top <= Math.max(row, summed); top += BATCH) {
            addBatch(top, Math.max(row, summed));
        }
        summed = row;
        long run = Run.NONE;
        for (int word = 0; word < sums.length && run != Run.BROKEN; word++) {
            run = sums[word] == 0 ? run : Run.join(run, Run.inWord(sums[word], word));
        }
        return run;
    }

    private void addBatch(int top, int bottom) {
        long[] words = grid.words;
        int stride = sums.length;
        // Row 0 is clear, so it stands in for those past the bottom.
        int second = top + 1 > bottom ? 0 : top + 1;
        int third = top + 2 > bottom ? 0 : top + 2;
        int fourth = top + 3 > bottom ? 0 : top + 3;
        long firstFold = 0;
        long secondFold = 0;
        long thirdFold = 0;
        long fourthFold = 0;
        for (int word = 0; word < stride; word++) {
            long inFirst = words[top * stride + word];
            long inSecond = words[second * stride + word];
            long inThird = words[third * stride + word];
            long inFourth = words[fourth * stride + word];
            sums[word] ^= (inFirst ^ inSecond) ^ (inThird ^ inFourth);
            firstFold ^= inFirst;
            secondFold ^= inSecond;
            thirdFold ^= inThird;
            fourthFold ^= inFourth;
        }
        folds[top] = firstFold;
        folds[second] = secondFold;
        folds[third] = thirdFold;
        folds[fourth] = fourthFold;
    }

    /** Marks the batch's groups of four words that are not clear, and adds those alone if they are few. */
    private boolean addIfSparse(int top) {
        int stride = sums.length;
        int found = 0;
        for (int index = 0; index < marks.length; index++) {
            int from = top * stride + index * WORDS_A_MARK;
            marks[index] = markGroups(from, Math.min(from + WORDS_A_MARK, (top + BATCH) * stride));
            found += Long.bitCount(marks[index]);
        }
        if (found > stride / 4) {
            return false;
        }
        int firstTile = top / BATCH * stride;
        blankTiles.set(firstTile, firstTile + stride - 1);
        for (int index = 0; index < marks.length; index++) {
            for (long groups = marks[index]; groups != 0; groups &= groups - 1) {
                int from = top * stride + index * WORDS_A_MARK + 4 * Long.numberOfTrailingZeros(groups);
                for (long busy = markWords(from); busy != 0; busy &= busy - 1) {
                    int at = from + Long.numberOfTrailingZeros(busy);
                    folds[at / stride] ^= grid.words[at];
                    sums[at % stride] ^= grid.words[at];
                    blankTiles.clear(firstTile + at % stride);
                }
            }
        }
        return true;
    }

    private long markGroups(int from, int to) {
        long[] words = grid.words;
        long groups = 0;
        for (int at = from; at < to; at += 4) {
            groups = (groups << 1) | any((words[at] | words[at + 1]) | (words[at + 2] | words[at + 3]));
        }
        return Long.reverse(groups << -((to - from) / 4));
    }

    private long markWords(int at) {
        long[] words = grid.words;
        return any(words[at]) | any(words[at + 1]) << 1 | any(words[at + 2]) << 2 | any(words[at + 3]) << 3;
    }

    /** Returns 1 for a word that is not clear, without a branch that would guess badly. */
    private static long any(long word) {
        return (word | -word) >>> 63;
    }
}
