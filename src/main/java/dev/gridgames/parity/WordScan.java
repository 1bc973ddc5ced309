package dev.gridgames.parity;

/**
 * Fills a {@link Survey} in one pass over a grid's words, with no transpose. The running xor of the rows decides the
 * horizontal cuts, and {@link VerticalCuts} follows the others. On a dense grid both tests soon give up after a word
 * or two, and on a sparse one they jump between the {@link Stretches} that hold something, so that the running xor is
 * nearly all the work.
 */
final class WordScan {
    private final Grid grid;
    private final Stretches stretches;
    private final long[] oddColumns;

    /** The stretches outside which {@link #oddColumns} is clear. */
    private long oddStretches;

    // About the latest row.
    private int rowParity;
    private long rowStretches;

    private WordScan(Grid grid) {
        this.grid = grid;
        this.stretches = Stretches.of(grid.stride);
        this.oddColumns = new long[grid.stride];
    }

    static Survey survey(Grid grid) {
        return new WordScan(grid).scan();
    }

    private Survey scan() {
        Survey survey = new Survey(grid);
        VerticalCuts verticalCuts = new VerticalCuts(grid, stretches);
        long oddRows = Run.NONE;
        for (int row = 1; row <= grid.rows() && oddRows != Run.BROKEN; row++) {
            int parityAbove = rowParity;
            long stretchesAbove = rowStretches;
            addRow(row * grid.stride);
            survey.aboveRow[row] = rowStretches == 0 ? survey.aboveRow[row - 1] : oddColumnsRun();
            if (rowParity != parityAbove) {
                oddRows = Run.toggle(oddRows, row, grid.rows());
            }
            verticalCuts.follow(row, rowStretches | stretchesAbove, rowParity ^ parityAbove);
        }
        if (oddRows != Run.BROKEN) {
            verticalCuts.report(survey.leftOfColumn);
        }
        survey.leftOfColumn[grid.columns()] = oddRows;
        return survey;
    }

    private void addRow(int start) {
        long[] words = grid.words;
        long[] odd = oddColumns;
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
        rowParity = Long.bitCount(sum) & 1;
        rowStretches = occupied;
        oddStretches |= occupied;
    }

    private long oddColumnsRun() {
        long run = Run.NONE;
        long carry = 0;
        long occupied = 0;
        int word = stretches.next(oddStretches, 0);
        while (word < oddColumns.length) {
            long odd = oddColumns[word];
            long changes = odd ^ (odd << 1 | carry);
            long fromSecond = changes & changes - 1;
            if ((fromSecond & fromSecond - 1) != 0) {
                return Run.BROKEN;
            }
            for (; changes != 0; changes &= changes - 1) {
                run = Run.toggle(run, (word << 6) + Long.numberOfTrailingZeros(changes) + 1, grid.columns());
            }
            if (run == Run.BROKEN) {
                return run;
            }
            occupied |= odd == 0 ? 0 : stretches.holding(word);
            carry = odd >>> 63;
            word = carry == 0 ? stretches.next(oddStretches, word + 1) : word + 1;
        }
        oddStretches = occupied;
        return run;
    }
}
