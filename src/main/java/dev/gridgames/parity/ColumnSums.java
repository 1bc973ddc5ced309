package dev.gridgames.parity;

import java.util.Arrays;

/**
 * The running xor of a grid's rows. It notes the {@link Stretches} of each row that hold something, so that on a sparse
 * grid all other work jumps between those.
 */
final class ColumnSums {
    static final int BATCH = 4;

    private final Grid grid;
    private final Stretches stretches;
    private final long[] odd;
    private final long[] rowStretches;

    /** The stretches outside which {@link #odd} is clear. */
    private long oddStretches;

    ColumnSums(Grid grid) {
        this.grid = grid;
        this.stretches = Stretches.of(grid.stride);
        this.odd = new long[grid.stride];
        this.rowStretches = new long[grid.rows() + 1];
    }

    /** Adds a row, and returns its parity. */
    int add(int row) {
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
        rowStretches[row] = occupied;
        oddStretches |= occupied;
        return parity(sum);
    }

    /** Adds {@link #BATCH} rows with one store a word, and returns their parities, the top row's lowest. */
    int addBatch(int top) {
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
        Arrays.fill(rowStretches, top, top + BATCH, Stretches.ALL);
        oddStretches = Stretches.ALL;
        return parity(firstSum) | parity(secondSum) << 1 | parity(thirdSum) << 2 | parity(fourthSum) << 3;
    }

    /** Returns the {@link Run} of odd columns so far. */
    long oddRun() {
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

    /** Returns the stretches outside which an added row is the same as the one above. */
    long mayDiffer(int row) {
        return rowStretches[row] | rowStretches[row - 1];
    }

    static int parity(long cells) {
        return Long.bitCount(cells) & 1;
    }
}
