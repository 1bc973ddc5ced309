package dev.gridgames.parity.generate;

import dev.gridgames.Output;
import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Cells;
import java.io.IOException;
import java.io.OutputStream;
import java.util.random.RandomGenerator;

/** Writes a grid as text. */
public final class GridWriter {
    private static final int BYTES_A_WRITE = 1 << 13;

    private GridWriter() {}

    public static void parities(Cells grid, OutputStream text) throws IOException {
        header(grid).drainTo(text);
        Bits.write(text, grid.words, grid.stride, grid.stride, grid.rows, grid.columns, '1', true);
    }

    /** Gives each cell a random number of its parity, from 0 to {@code largest}. */
    public static void coins(Cells grid, long largest, RandomGenerator random, OutputStream text) throws IOException {
        Output output = header(grid);
        for (int row = 1; row <= grid.rows; row++) {
            for (int column = 1; column <= grid.columns; column++) {
                // The bit itself: a test of it would be a branch that guesses wrong half the time.
                long parity = (grid.words[row * grid.stride + ((column - 1) >>> 6)] >>> (column - 1)) & 1;
                long coins = 2 * random.nextLong((largest - parity) / 2 + 1) + parity;
                output.number(coins, column < grid.columns ? ' ' : '\n');
                if (output.size() >= BYTES_A_WRITE) {
                    output.drainTo(text);
                }
            }
        }
        output.drainTo(text);
    }

    private static Output header(Cells grid) {
        return new Output().number(grid.rows, ' ').number(grid.columns, '\n');
    }
}
