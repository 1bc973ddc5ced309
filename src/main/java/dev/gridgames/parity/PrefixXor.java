package dev.gridgames.parity;

import dev.gridgames.Solver;
import dev.gridgames.bits.Bits;
import dev.gridgames.bits.Run;
import dev.gridgames.parity.Casework.Repair;
import java.util.Optional;

/**
 * Finds the cuts that can win by running xors, 64 cells at a time, in O(NM / 64).
 *
 * <p>A row is a word with a one for each odd cell. So the xor of the rows above a horizontal cut shows the odd columns
 * of that half. The <em>prefix xor</em> of a row, whose bit y - 1 is the xor of its first y cells, shows the vertical
 * cuts to whose left the row is odd. One word thus follows 64 vertical cuts down the rows, with no transposed grid.
 *
 * <p>Josh needs each line that crosses his cut to be even on both sides of it, and a flip changes just one run of
 * neighbouring lines. So a cut can win only if the odd lines before it are none or one {@link Run}, which must be the
 * whole grid's run if that has one. The cases of {@link Casework} then find the flip, if the cut has one.
 *
 * <p>This file scans grids of up to 64 columns. {@link WideScan} takes the same steps on rows of several words.
 */
final class PrefixXor implements Solver<Grid, Optional<Play>> {
    @Override
    public Optional<Play> solve(Grid grid) {
        return scan(grid).answer();
    }

    @Override
    public About about() {
        return new About("finds the cut by running xors, 64 cells at a time", "O(NM / 64)", "every grid");
    }

    /** Finds the odd rows and columns, and then tries the cuts until one settles the game. */
    static Repair scan(Grid grid) {
        if (grid.columns() > Long.SIZE) {
            return new WideScan(grid).tryEveryCut();
        }
        long oddRows = Run.NONE;
        long xorOfRows = 0;
        for (int block = 0; block < Bits.words(grid.rows()) && oddRows != Run.BROKEN; block++) {
            long oddInBlock = 0;
            for (int row = Math.min(grid.rows(), (block + 1) * Long.SIZE); row > block * Long.SIZE; row--) {
                xorOfRows ^= grid.row(row);
                oddInBlock = (oddInBlock << 1) | Bits.parity(grid.row(row));
            }
            oddRows = Run.join(oddRows, Run.inWord(oddInBlock, block));
        }
        long oddColumns = Run.inWord(xorOfRows, 0);
        Repair repair = new Repair(grid, oddRows, oddColumns);
        if (repair.isPossible() && !tryHorizontalCuts(grid, xorOfRows, repair)) {
            tryVerticalCuts(grid, oddRows, oddColumns, repair);
        }
        return repair;
    }

    /** Returns whether one of them settles the game. */
    private static boolean tryHorizontalCuts(Grid grid, long xorOfRows, Repair repair) {
        long above = 0;
        int last = grid.rows() - 1;
        for (int cut = 0; cut < last; ) {
            // A loop with no call in it stays in registers.
            do {
                above ^= grid.row(++cut);
            } while (cut < last && !mayWin(above, xorOfRows));
            if (repair.isSettledBy(true, cut, Run.inWord(above, 0))) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayWin(long above, long xorOfRows) {
        return xorOfRows == 0 ? !Run.isBroken(above) : above == 0 || above == xorOfRows;
    }

    /** In each of these words, bit y - 1 stands for the cut after column y. */
    private static void tryVerticalCuts(Grid grid, long oddRows, long oddColumns, Repair repair) {
        long live = Bits.before(grid.columns() - 1, 0);
        long everOdd = 0;
        long oddAbove = 0;
        for (int row = 1; row <= grid.rows() && live != 0; row++) {
            long odd = Bits.prefixXor(grid.row(row));
            live &= ~ruledOut(oddRows, row, odd, oddAbove, everOdd);
            everOdd |= odd;
            oddAbove = odd;
        }
        for (live &= ~everOdd | oddSpans(oddColumns, 0); live != 0; live &= live - 1) {
            int cut = Run.firstInWord(live, 0);
            boolean even = (everOdd & Long.lowestOneBit(live)) == 0;
            long before = even ? Run.NONE : oddRows != Run.NONE ? oddRows : oddRowsLeftOf(grid, cut);
            if (repair.isSettledBy(false, cut, before)) {
                return;
            }
        }
    }

    /** Returns the cuts that a row rules out, given those to whose left it, the row above and any row above are odd. */
    static long ruledOut(long oddRows, int row, long odd, long oddAbove, long everOdd) {
        if (oddRows == Run.NONE) {
            // Any one run will do, but here a second one starts.
            return odd & ~oddAbove & everOdd;
        }
        // The rows outside the grid's run must be even, and those within it all alike.
        boolean outside = row < Run.first(oddRows) || row > Run.last(oddRows);
        return outside ? odd : row == Run.first(oddRows) ? 0 : odd ^ oddAbove;
    }

    /**
     * Returns the cuts at which a run of odd rows can win. Odd columns need a flip of odd height, and so an odd left
     * half, which is one that holds an odd number of those columns.
     */
    static long oddSpans(long oddColumns, int word) {
        int inEarlierWords = Math.max(0, Math.min(Run.last(oddColumns), word << 6) - Run.first(oddColumns) + 1);
        return oddColumns == Run.NONE ? -1 : Bits.prefixXor(Run.bits(oddColumns, word)) ^ -(inEarlierWords & 1);
    }

    static long oddRowsLeftOf(Grid grid, int cut) {
        long run = Run.NONE;
        for (int block = 0; block < Bits.words(grid.rows()); block++) {
            run = Run.join(run, Run.inWord(grid.oddRows(block, 0, cut), block));
        }
        return run;
    }
}
