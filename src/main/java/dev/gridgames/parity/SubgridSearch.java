package dev.gridgames.parity;

import dev.gridgames.Solver;
import dev.gridgames.bits.Bits;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Optional;

/**
 * Holds every flip against the condition for a win, in constant time each and so in O(N^2 M^2).
 *
 * <p>The <em>prefix table</em> holds, for each cell, the parity of the rectangle from the grid's first cell to it. Each
 * piece's parity is the xor of the table at its corners, and Nils can put a corner anywhere on the border or on Josh's
 * cut. So Josh wins exactly when the table is zero along its last row, its last column and his cut.
 *
 * <p>A flip xors one pattern into some lines of the table. A line thus ends up zero if it was zero and is missed, or was
 * that pattern and is hit, and a map from patterns to lines finds both kinds at once.
 */
final class SubgridSearch implements Solver<Grid, Optional<Play>> {
    /** A line of the table is one word. */
    private static final int MAX_SIDE = Long.SIZE;

    @Override
    public Optional<Play> solve(Grid grid) {
        admit(grid);
        int height = grid.rows();
        int width = grid.columns();
        // The prefix table, by its rows and again by its columns.
        long[] rows = new long[height];
        long[] columns = new long[width];
        long above = 0;
        for (int row = 0; row < height; row++) {
            above ^= grid.row(row + 1);
            rows[row] = Bits.prefixXor(above) & Bits.before(width, 0);
            for (long ones = rows[row]; ones != 0; ones &= ones - 1) {
                columns[Long.numberOfTrailingZeros(ones)] |= 1L << row;
            }
        }
        long lastRow = rows[height - 1];
        long lastColumn = columns[width - 1];
        Long2LongOpenHashMap rowsByPattern = byPattern(rows);
        Long2LongOpenHashMap columnsByPattern = byPattern(columns);
        return Flips.firstWinning(grid, (top, left, bottom, right) -> {
            long hitRows = bottom == 0 ? 0 : pattern(top, bottom, height);
            long hitColumns = bottom == 0 ? 0 : pattern(left, right, width);
            if (lastRow != (hitColumns & -(hitRows >>> (height - 1)))
                    || lastColumn != (hitRows & -(hitColumns >>> (width - 1)))) {
                return null;
            }
            int row = firstZeroLine(rowsByPattern, hitRows, hitColumns);
            if (row < height) {
                return new Cut(true, row);
            }
            int column = firstZeroLine(columnsByPattern, hitColumns, hitRows);
            return column < width ? new Cut(false, column) : null;
        });
    }

    @Override
    public void admit(Grid grid) {
        Flips.requireSidesAtMost(MAX_SIDE, grid);
    }

    @Override
    public About about() {
        return new About(
                "tests every flip against a table of prefix parities",
                "O(N^2 M^2)",
                "grids of up to " + MAX_SIDE + " a side");
    }

    /** Returns, for each line, the parity of the number of flipped lines up to it. */
    private static long pattern(int first, int last, int size) {
        long alternating = 0x5555555555555555L << (first - 1);
        long past = -2L << (last - 1);
        return ((alternating & ~past) | (past & -(alternating >>> (last - 1) & 1))) & Bits.before(size, 0);
    }

    private static int firstZeroLine(Long2LongOpenHashMap byPattern, long hit, long pattern) {
        return Long.numberOfTrailingZeros((byPattern.get(0) & ~hit) | (byPattern.get(pattern) & hit)) + 1;
    }

    private static Long2LongOpenHashMap byPattern(long[] lines) {
        Long2LongOpenHashMap byPattern = new Long2LongOpenHashMap(lines.length);
        for (int line = 0; line < lines.length; line++) {
            byPattern.addTo(lines[line], 1L << line);
        }
        return byPattern;
    }
}
