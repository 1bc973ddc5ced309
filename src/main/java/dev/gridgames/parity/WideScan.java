package dev.gridgames.parity;

import org.jspecify.annotations.Nullable;

/**
 * A {@link Survey} of a grid with several words to a row. The running xor of the rows decides the horizontal cuts. On a
 * dense grid its first word alone rules out nearly all of them, so rows are added four at a time. Otherwise they are
 * added singly, noting the {@link Stretches} that hold something, so that all other work jumps between those.
 */
final class WideScan extends Survey {
    private static final int BATCH = 4;

    private final Stretches stretches;

    /** The odd columns of the rows that have been added. */
    private final long[] odd;

    /** The stretches outside which {@link #odd} is clear. */
    private long oddStretches;

    /** For each row, the stretches that are known to be clear. */
    private final long[] clearStretches;

    /** For each x, the odd columns of rows 1 to x. */
    private final long[] aboveRow;

    private @Nullable VerticalCuts columnCuts;

    WideScan(Grid grid) {
        super(grid);
        stretches = Stretches.of(grid.stride);
        odd = new long[grid.stride];
        clearStretches = new long[grid.rows() + 1];
        aboveRow = new long[grid.rows() + 1];
        int row = 1;
        while (row <= grid.rows() && oddRows != Run.BROKEN) {
            if (row + BATCH <= grid.rows() && firstWordRulesOutBatch(row)) {
                addBatch(row);
                row += BATCH;
            } else {
                add(row);
                aboveRow[row++] = oddRun();
            }
        }
        oddColumns = aboveRow[grid.rows()];
    }

    @Override
    int nextRowCut(int after) {
        return nextIn(aboveRow, after, grid.rows());
    }

    @Override
    int nextColumnCut(int after) {
        if (columnCuts == null) {
            columnCuts = new VerticalCuts(this, clearStretches);
        }
        return columnCuts.next(after);
    }

    private boolean firstWordRulesOutBatch(int top) {
        long first = odd[0];
        for (int below = 0; below < BATCH; below++) {
            first ^= grid.words[(top + below) * odd.length];
            if (!Run.isBroken(first)) {
                return false;
            }
        }
        return true;
    }

    private void addBatch(int top) {
        long[] words = grid.words;
        int stride = odd.length;
        int start = top * stride;
        long firstSum = 0;
        long secondSum = 0;
        long thirdSum = 0;
        long fourthSum = 0;
        for (int word = 0; word < stride; word++) {
            long first = words[start + word];
            long second = words[start + stride + word];
            long third = words[start + 2 * stride + word];
            long fourth = words[start + 3 * stride + word];
            odd[word] ^= (first ^ second) ^ (third ^ fourth);
            firstSum ^= first;
            secondSum ^= second;
            thirdSum ^= third;
            fourthSum ^= fourth;
        }
        oddStretches = Stretches.ALL;
        noteLostCut(top, firstSum);
        noteLostCut(top + 1, secondSum);
        noteLostCut(top + 2, thirdSum);
        noteLostCut(top + 3, fourthSum);
    }

    private void noteLostCut(int row, long sum) {
        noteParity(row, Grid.parity(sum));
        aboveRow[row] = Run.BROKEN;
    }

    private void add(int row) {
        long[] words = grid.words;
        int start = row * grid.stride;
        long sum = 0;
        long occupied = 0;
        int word = 0;
        for (; word < odd.length - 3; word += 4) {
            long first = words[start + word];
            long second = words[start + word + 1];
            long third = words[start + word + 2];
            long fourth = words[start + word + 3];
            if ((first | second | third | fourth) != 0) {
                odd[word] ^= first;
                odd[word + 1] ^= second;
                odd[word + 2] ^= third;
                odd[word + 3] ^= fourth;
                sum ^= (first ^ second) ^ (third ^ fourth);
                occupied |= stretches.holding(word);
            }
        }
        for (; word < odd.length; word++) {
            long cells = words[start + word];
            odd[word] ^= cells;
            sum ^= cells;
            occupied |= cells == 0 ? 0 : stretches.holding(word);
        }
        clearStretches[row] = ~occupied;
        oddStretches |= occupied;
        noteParity(row, Grid.parity(sum));
    }

    /** Returns the {@link Run} of odd columns so far. */
    private long oddRun() {
        long run = Run.NONE;
        long occupied = 0;
        int word = stretches.next(oddStretches, 0);
        for (; word < odd.length; word = stretches.next(oddStretches, word + 1)) {
            if (odd[word] != 0) {
                run = Run.join(run, Run.inWord(odd[word], word));
                if (run == Run.BROKEN) {
                    return run;
                }
                occupied |= stretches.holding(word);
            }
        }
        oddStretches = occupied;
        return run;
    }
}
