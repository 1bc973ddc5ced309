package dev.gridgames.parity;

import dev.gridgames.text.Bits;

/**
 * Fills a {@link Survey} in one pass over a grid's words, with no transpose.
 *
 * <p>For horizontal cuts it keeps the running xor of the rows. For vertical cuts, the prefix xor along a row, compared
 * with that of the row above, shows each cut whose run of odd rows starts or stops here. A third change rules a cut
 * out, and words with no cut left are passed over, so a dense grid soon costs only the running xor.
 */
final class WordScan {
    private final Grid grid;
    private final long[] words;
    private final int stride;
    private final Survey survey;
    private final long[] oddColumns;

    /** Bit y - 1 is set while the cut after column y may still win. */
    private final long[] liveCuts;

    private int firstLive;
    private int lastLive;

    // About the latest row.
    private boolean isOdd;
    private boolean isEmpty = true;

    private WordScan(Grid grid) {
        this.grid = grid;
        this.words = grid.words;
        this.stride = grid.stride;
        this.survey = new Survey(grid);
        this.oddColumns = new long[stride];
        this.liveCuts = new long[stride];
        for (int word = 0; word < stride; word++) {
            liveCuts[word] = Bits.before(grid.columns() - 1, word);
        }
        this.lastLive = stride - 1;
    }

    static Survey survey(Grid grid) {
        WordScan scan = new WordScan(grid);
        for (int row = 1; row <= grid.rows() && scan.survey.oddRows() != Run.BROKEN; row++) {
            scan.scanRow(row);
        }
        return scan.survey;
    }

    private void scanRow(int row) {
        boolean wasOdd = isOdd;
        boolean wasEmpty = isEmpty;
        addRow(row * stride);
        survey.aboveRow[row] = isEmpty ? survey.aboveRow[row - 1] : oddColumnsRun();
        if (isOdd != wasOdd) {
            toggle(grid.columns(), row);
        }
        if (firstLive <= lastLive && !(isEmpty && wasEmpty)) {
            followVerticalCuts(row, isOdd != wasOdd);
        }
    }

    private void addRow(int start) {
        long sum = 0;
        long any = 0;
        for (int word = 0; word < oddColumns.length; word++) {
            long cells = words[start + word];
            oddColumns[word] ^= cells;
            sum ^= cells;
            any |= cells;
        }
        isOdd = Long.bitCount(sum) % 2 == 1;
        isEmpty = any == 0;
    }

    private long oddColumnsRun() {
        long run = Run.NONE;
        long fill = 0;
        for (int word = 0; word < oddColumns.length; word++) {
            long odd = oddColumns[word];
            if (odd != fill) {
                for (long changes = odd ^ (odd << 1 | fill >>> 63); changes != 0; changes &= changes - 1) {
                    run = Run.toggle(run, (word << 6) + Long.numberOfTrailingZeros(changes) + 1, grid.columns());
                    if (run == Run.BROKEN) {
                        return run;
                    }
                }
                fill = odd >> 63;
            }
        }
        return run;
    }

    private void followVerticalCuts(int row, boolean rowParityChanged) {
        int start = row * stride;
        // The change to the left of the first live word, summed from whichever end of the row is nearer.
        long sum = 2 * firstLive <= stride
                ? changeBetween(start, start + firstLive)
                : changeBetween(start + firstLive, start + stride) ^ (rowParityChanged ? 1 : 0);
        for (int word = firstLive; word <= lastLive; word++) {
            long change = words[start + word] ^ words[start + word - stride];
            if ((change | sum) == 0) {
                continue;
            }
            if (liveCuts[word] == 0) {
                sum ^= change;
                continue;
            }
            long changed = Bits.prefixXor(change ^ Long.bitCount(sum) & 1);
            sum = changed >>> 63;
            for (changed &= liveCuts[word]; changed != 0; changed &= changed - 1) {
                if (toggle((word << 6) + Long.numberOfTrailingZeros(changed) + 1, row) == Run.BROKEN) {
                    liveCuts[word] ^= Long.lowestOneBit(changed);
                }
            }
        }
        while (firstLive <= lastLive && liveCuts[firstLive] == 0) {
            firstLive++;
        }
        while (firstLive <= lastLive && liveCuts[lastLive] == 0) {
            lastLive--;
        }
    }

    private long changeBetween(int from, int to) {
        long sum = 0;
        for (int word = from; word < to; word++) {
            sum ^= words[word] ^ words[word - stride];
        }
        return sum;
    }

    private long toggle(int column, int row) {
        long run = Run.toggle(survey.leftOfColumn[column], row, grid.rows());
        survey.leftOfColumn[column] = run;
        return run;
    }
}
