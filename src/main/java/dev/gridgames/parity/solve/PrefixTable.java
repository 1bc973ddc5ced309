package dev.gridgames.parity.solve;

import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Cells;

/** A grid's 2-D prefix xor, with which the searches weigh any piece in constant time. A row must fit one word. */
final class PrefixTable {
    private final long[] prefixes;

    PrefixTable(Cells grid) {
        prefixes = new long[grid.rows + 1];
        for (int row = 1; row <= grid.rows; row++) {
            prefixes[row] = prefixes[row - 1] ^ Bits.prefixXor(grid.words[row]);
        }
    }

    /** Returns a row of the table, in which bit y - 1 is column y. */
    long row(int row) {
        return prefixes[row];
    }

    /** Returns the parity of the cells up to this row and column, either of which may be 0. */
    private int upTo(int row, int column) {
        return column == 0 ? 0 : (int) (prefixes[row] >>> (column - 1)) & 1;
    }

    /** Returns the parity of the piece below row {@code top} and to the right of column {@code left}. */
    int piece(int top, int left, int bottom, int right) {
        return upTo(top, left) ^ upTo(top, right) ^ upTo(bottom, left) ^ upTo(bottom, right);
    }
}
