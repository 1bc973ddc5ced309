package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import org.jspecify.annotations.Nullable;

/** A {@link Survey} of a grid whose rows are one word each, so that its running sums are words too, and not arrays. */
final class NarrowScan extends Survey {
    private long oddAbove;

    /** In a grid of up to 64 rows, the vertical cuts yet to be returned; bit y - 1 is the cut after column y. */
    private long columnCuts;

    private @Nullable VerticalCuts ofTallGrid;

    NarrowScan(Grid grid) {
        super(grid);
        int block = 0;
        do {
            oddRows = Run.join(oddRows, Run.inWord(grid.oddRows(block, grid.columns()), block));
        } while (++block < Bits.words(grid.rows()) && oddRows != Run.BROKEN);
        if (oddRows != Run.BROKEN) {
            oddColumns = Run.inWord(grid.oddColumns(0, 0, grid.rows()), 0);
        }
    }

    @Override
    int nextRowCut(int after) {
        long odd = oddAbove;
        int cut = after;
        do {
            odd ^= grid.words[++cut];
        } while (Run.isBroken(odd) && cut < grid.rows());
        oddAbove = odd;
        oddBefore = Run.inWord(odd, 0);
        return cut;
    }

    @Override
    int nextColumnCut(int after) {
        if (grid.rows() > Long.SIZE) {
            if (ofTallGrid == null) {
                ofTallGrid = new VerticalCuts(this, null);
            }
            return ofTallGrid.next(after);
        }
        long cuts = after == 0 ? unbrokenColumnCuts() : columnCuts;
        if (cuts == 0) {
            return grid.columns();
        }
        int cut = Long.numberOfTrailingZeros(cuts) + 1;
        columnCuts = cuts & (cuts - 1);
        oddBefore = Run.inWord(grid.oddRows(0, cut), 0);
        return cut;
    }

    /** A row's prefix xor shows the cuts to whose left it is odd. A cut drops out when a second run of those starts. */
    private long unbrokenColumnCuts() {
        long live = Bits.before(grid.columns() - 1, 0);
        long everOdd = 0;
        long oddInRowAbove = 0;
        for (int row = 1; row <= grid.rows() && live != 0; row++) {
            long odd = Bits.prefixXor(grid.words[row]);
            live &= ~(odd & ~oddInRowAbove & everOdd);
            everOdd |= odd;
            oddInRowAbove = odd;
        }
        return live;
    }
}
