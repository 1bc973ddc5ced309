package dev.gridgames.parity;

import dev.gridgames.bits.Bits;

/** Which words of a grid may hold an odd cell, so that a second pass over a sparse grid can jump between those. */
final class Occupancy {
    private final int stride;

    /** For each block of 64 rows: a mask of its rows for each word, then one that is full if the block is dense. */
    private final long[] masks;

    Occupancy(Grid grid) {
        stride = grid.stride + 1;
        masks = new long[Bits.words(grid.rows()) * stride];
    }

    /** Notes a word of a row if {@code occupied} is 1, and nothing if it is 0. */
    void note(int row, int word, long occupied) {
        masks[((row - 1) >>> 6) * stride + word] |= occupied << (row - 1);
    }

    /** Notes every word of the block that holds this row. */
    void noteDense(int row) {
        masks[((row - 1) >>> 6) * stride + stride - 1] = -1;
    }

    /** Returns the rows of a block that may hold an odd cell in this word. */
    long rows(int block, int word) {
        return masks[block * stride + word] | masks[block * stride + stride - 1];
    }
}
