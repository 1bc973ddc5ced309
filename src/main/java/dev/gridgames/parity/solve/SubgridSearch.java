package dev.gridgames.parity.solve;

import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.CutLine;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;

/**
 * Holds every subgrid against the win condition, in constant time each: the 2-D prefix xor must be zero along its
 * last row, its last column and the cut. A flip xors one pattern into some lines of the prefix table, so a line ends
 * up zero if it was zero and is missed, or was that pattern and is hit.
 */
public final class SubgridSearch extends EverySubgrid {
    public SubgridSearch() {
        super(Long.SIZE);
    }

    @Override
    public About about() {
        return new About(
                "tests every subgrid against the condition for a win, in constant time each", "O(N^2 M^2)", limits());
    }

    @Override
    Judge judge(Cells grid) {
        PrefixTable table = new PrefixTable(grid);
        long[] rows = new long[grid.rows];
        long[] columns = new long[grid.columns];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = table.row(row + 1) & Bits.before(columns.length, 0);
            for (long ones = rows[row]; ones != 0; ones &= ones - 1) {
                columns[Long.numberOfTrailingZeros(ones)] |= 1L << row;
            }
        }
        long lastRow = rows[rows.length - 1];
        long lastColumn = columns[columns.length - 1];
        Long2LongOpenHashMap rowsByPattern = byPattern(rows);
        Long2LongOpenHashMap columnsByPattern = byPattern(columns);
        return (top, left, bottom, right) -> {
            long hitRows = bottom == 0 ? 0 : pattern(top, bottom, rows.length);
            long hitColumns = bottom == 0 ? 0 : pattern(left, right, columns.length);
            if (lastRow != (hitColumns & -(hitRows >>> (rows.length - 1)))
                    || lastColumn != (hitRows & -(hitColumns >>> (columns.length - 1)))) {
                return null;
            }
            int row = firstZeroLine(rowsByPattern, hitRows, hitColumns);
            if (row < rows.length) {
                return new CutLine(true, row);
            }
            int column = firstZeroLine(columnsByPattern, hitColumns, hitRows);
            return column < columns.length ? new CutLine(false, column) : null;
        };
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
