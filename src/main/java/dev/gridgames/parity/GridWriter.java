package dev.gridgames.parity;

import dev.gridgames.Output;
import java.io.IOException;
import java.io.OutputStream;
import java.util.random.RandomGenerator;

/** Writes a grid as text. */
final class GridWriter {
    private static final int BYTES_A_WRITE = 1 << 13;

    private GridWriter() {}

    static void parities(Grid grid, OutputStream text) throws IOException {
        header(grid).drainTo(text);
        grid.writeRows(text);
    }

    /** Gives each cell a random number of its parity, from 0 to {@code largest}. */
    static void coins(Grid grid, long largest, RandomGenerator random, OutputStream text) throws IOException {
        Output output = header(grid);
        for (int row = 1; row <= grid.rows(); row++) {
            for (int column = 1; column <= grid.columns(); column++) {
                // The bit itself: a test of it would be a branch that guesses wrong half the time.
                long parity = (grid.word(row, (column - 1) >>> 6) >>> (column - 1)) & 1;
                long coins = 2 * random.nextLong((largest - parity) / 2 + 1) + parity;
                output.number(coins, column < grid.columns() ? ' ' : '\n');
                if (output.size() >= BYTES_A_WRITE) {
                    output.drainTo(text);
                }
            }
        }
        output.drainTo(text);
    }

    private static Output header(Grid grid) {
        return new Output().number(grid.rows(), ' ').number(grid.columns(), '\n');
    }
}
