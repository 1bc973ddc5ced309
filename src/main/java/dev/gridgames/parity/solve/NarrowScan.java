package dev.gridgames.parity.solve;

import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Run;

/** A {@link Survey} of a grid whose rows are one word each, so that its running sums are words too, and not arrays. */
final class NarrowScan implements Survey {
    private final Cells grid;
    private final long oddRows;
    private final long oddColumns;
    private long columnsAbove;

    // As in VerticalCuts, bit y - 1 stands for the cut after column y.
    private long live;
    private long everOdd;

    NarrowScan(Cells grid) {
        long rows = Run.NONE;
        long columns = 0;
        int block = 0;
        do {
            long odd = 0;
            int row = Math.min(grid.rows, (block + 1) << 6);
            do {
                columns ^= grid.words[row];
                odd = (odd << 1) | Run.parity(grid.words[row]);
            } while (--row > block << 6);
            rows = Run.join(rows, Run.inWord(odd, block));
        } while (++block < Bits.words(grid.rows) && rows != Run.BROKEN);
        this.grid = grid;
        this.oddRows = rows;
        this.oddColumns = Run.inWord(columns, 0);
    }

    @Override
    public long oddRows() {
        return oddRows;
    }

    @Override
    public long oddColumns() {
        return oddColumns;
    }

    @Override
    public int nextRowCut(int after) {
        long span = Run.bits(oddColumns, 0);
        long odd = columnsAbove;
        int cut = after;
        do {
            odd ^= grid.words[++cut];
        } while (odd != 0 && (span == 0 ? Run.isBroken(odd) : odd != span) && cut < grid.rows);
        columnsAbove = odd;
        return cut;
    }

    @Override
    public long oddAbove(int cut) {
        return Run.inWord(columnsAbove, 0);
    }

    @Override
    public int nextColumnCut(int after) {
        if (after == 0) {
            followColumnCuts();
        }
        return Math.min(grid.columns, Run.firstInWord(live & (-1L << after), 0));
    }

    @Override
    public long oddLeftOf(int cut) {
        boolean even = (everOdd >>> (cut - 1) & 1) == 0;
        return even ? Run.NONE : oddRows != Run.NONE ? oddRows : VerticalCuts.sumRows(grid, cut);
    }

    private void followColumnCuts() {
        long cuts = Bits.before(grid.columns - 1, 0);
        long ever = 0;
        long above = 0;
        for (int row = 1; row <= grid.rows && cuts != 0; row++) {
            long odd = Bits.prefixXor(grid.words[row]);
            cuts &= ~VerticalCuts.ruledOut(oddRows, row, odd, above, ever);
            ever |= odd;
            above = odd;
        }
        live = cuts & (~ever | VerticalCuts.oddSpans(oddColumns, 0));
        everOdd = ever;
    }
}
