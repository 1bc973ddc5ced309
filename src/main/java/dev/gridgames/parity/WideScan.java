package dev.gridgames.parity;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Survey} of a grid with several words to a row. The running xor of the rows decides the horizontal cuts. On a
 * dense grid one word of it rules out nearly all of them, so rows are added four at a time. Otherwise they are added
 * singly, and only their words that hold something cost more than a glance.
 */
final class WideScan extends Survey {
    private static final int BATCH = 4;
    private static final int UNCOUNTED = -1;

    private final Occupancy occupancy;

    /** The odd columns of the rows that have been added. */
    private final long[] odd;

    /** How many words of {@link #odd} are not clear, and the sum of their indexes. A batch leaves them uncounted. */
    private int oddWords;

    private int sumOfOddWords;

    /** The word of {@link #odd} that is tried first. */
    private int probe;

    /** For each cut x, the odd columns of rows 1 to x. It stays unmade for as long as all of those are broken. */
    private long @Nullable [] aboveRow;

    private @Nullable VerticalCuts columnCuts;

    WideScan(Grid grid) {
        super(grid);
        occupancy = new Occupancy(grid);
        odd = new long[grid.stride];
        int row = 1;
        while (row <= grid.rows() && oddRows != Run.BROKEN) {
            // The last row is added singly, which leaves the odd columns of the whole grid.
            if (row + BATCH <= grid.rows() && probeRulesOutBatch(row)) {
                addBatch(row);
                row += BATCH;
            } else {
                addRow(row);
                oddColumns = oddRun();
                if (oddColumns != Run.BROKEN && row < grid.rows()) {
                    aboveRow()[row] = oddColumns;
                }
                row++;
            }
        }
    }

    @Override
    int nextRowCut(int after) {
        return aboveRow == null ? grid.rows() : nextIn(aboveRow, after);
    }

    @Override
    int nextColumnCut(int after) {
        if (columnCuts == null) {
            columnCuts = new VerticalCuts(this, occupancy);
        }
        return columnCuts.next(after);
    }

    private long[] aboveRow() {
        if (aboveRow == null) {
            aboveRow = new long[grid.rows()];
            Arrays.fill(aboveRow, Run.BROKEN);
        }
        return aboveRow;
    }

    private boolean probeRulesOutBatch(int top) {
        long columns = odd[probe];
        for (int below = 0; below < BATCH; below++) {
            columns ^= grid.words[(top + below) * odd.length + probe];
            if (!Run.isBroken(columns)) {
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
        oddWords = UNCOUNTED;
        occupancy.skipRows(top + BATCH - 1);
        noteParity(top, Grid.parity(firstSum));
        noteParity(top + 1, Grid.parity(secondSum));
        noteParity(top + 2, Grid.parity(thirdSum));
        noteParity(top + 3, Grid.parity(fourthSum));
    }

    private void addRow(int row) {
        if (oddWords == UNCOUNTED) {
            oddWords = 0;
            sumOfOddWords = 0;
            for (int word = 0; word < odd.length; word++) {
                count(word, Occupancy.of(odd[word]));
            }
        }
        long sum = 0;
        for (int found = occupancy.listRow(row); found > 0; found--) {
            int word = occupancy.word(found - 1);
            long cells = grid.words[row * grid.stride + word];
            long before = odd[word];
            odd[word] = before ^ cells;
            count(word, Occupancy.of(before ^ cells) - Occupancy.of(before));
            sum ^= cells;
        }
        noteParity(row, Grid.parity(sum));
    }

    private void count(int word, int change) {
        oddWords += change;
        sumOfOddWords += change * word;
    }

    /** Returns the {@link Run} of odd columns so far. A run's words are neighbours, so their mean says where it is. */
    private long oddRun() {
        if (oddWords == 0) {
            return Run.NONE;
        }
        probe = sumOfOddWords / oddWords - (oddWords - 1) / 2;
        long run = Run.NONE;
        for (int word = probe; word < probe + oddWords && run != Run.BROKEN; word++) {
            run = odd[word] == 0 ? Run.BROKEN : Run.join(run, Run.inWord(odd[word], word));
        }
        return run;
    }
}
