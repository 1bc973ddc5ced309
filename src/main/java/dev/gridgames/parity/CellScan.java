package dev.gridgames.parity;

import dev.gridgames.bits.Run;

/** Finds the {@link Run}s of odd lines that {@link Casework} needs, a cell at a time. */
final class CellScan {
    final long oddRows;

    /** Means nothing if the odd rows are broken, since the scan stops there. */
    final long oddColumns;

    /** For each horizontal cut, the odd columns above it. */
    final long[] aboveRow;

    private final Grid grid;

    CellScan(Grid grid) {
        this.grid = grid;
        aboveRow = new long[grid.rows()];
        byte[] columnParities = new byte[grid.columns()];
        long rows = Run.NONE;
        long columns = Run.NONE;
        for (int row = 1; row <= grid.rows() && rows != Run.BROKEN; row++) {
            aboveRow[row - 1] = columns;
            rows = addRow(row, columnParities) == 0 ? rows : Run.join(rows, Run.of(row, row));
            columns = runOf(columnParities);
        }
        oddRows = rows;
        oddColumns = columns;
    }

    /** Returns, for each vertical cut, the odd rows to its left. */
    long[] leftOfColumn() {
        long[] runs = new long[grid.columns()];
        int firstLive = 1;
        int endOfLive = runs.length;
        for (int row = 1; row <= grid.rows() && firstLive < endOfLive; row++) {
            follow(row, runs, firstLive, endOfLive);
            while (firstLive < endOfLive && runs[firstLive] == Run.BROKEN) {
                firstLive++;
            }
            while (firstLive < endOfLive && runs[endOfLive - 1] == Run.BROKEN) {
                endOfLive--;
            }
        }
        return runs;
    }

    /** Returns the row's parity. */
    private int addRow(int row, byte[] columnParities) {
        int parity = 0;
        for (int word = 0; word < grid.stride(); word++) {
            long cells = grid.word(row, word);
            int end = Math.min(columnParities.length, (word + 1) * Long.SIZE);
            for (int column = word * Long.SIZE; column < end; column++) {
                int cell = (int) cells & 1;
                columnParities[column] ^= (byte) cell;
                parity ^= cell;
                cells >>>= 1;
            }
        }
        return parity;
    }

    private void follow(int row, long[] runs, int firstLive, int endOfLive) {
        int parityChange = row == Run.first(oddRows) || (oddRows != Run.NONE && row == Run.last(oddRows) + 1) ? 1 : 0;
        // Whether the cells so far differ in parity from those above them, summed from the nearer end of the row.
        int changed = 2 * firstLive <= runs.length
                ? changeBetween(row, 0, firstLive - 1)
                : changeBetween(row, firstLive - 1, runs.length) ^ parityChange;
        long changes = changes(row, firstLive - 1);
        long changedCuts = 0;
        for (int cut = firstLive; cut < endOfLive; cut++) {
            changed ^= (int) changes & 1;
            changes = cut % Long.SIZE == 0 ? changes(row, cut) : changes >>> 1;
            changedCuts |= (long) changed << cut;
            // Gathering the changes spares a branch for each cell that would guess badly.
            if (cut % Long.SIZE == Long.SIZE - 1 || cut == endOfLive - 1) {
                for (; changedCuts != 0; changedCuts &= changedCuts - 1) {
                    int each = (cut & -Long.SIZE) + Long.numberOfTrailingZeros(changedCuts);
                    runs[each] = Run.toggle(runs[each], row, grid.rows());
                }
            }
        }
    }

    private int changeBetween(int row, int from, int to) {
        int changed = 0;
        for (int column = from; column < to; column++) {
            changed ^= (int) changes(row, column) & 1;
        }
        return changed;
    }

    /** Returns the cells that differ from those above them, from a column to the end of its word. */
    private long changes(int row, int column) {
        return (grid.word(row, column >>> 6) ^ grid.word(row - 1, column >>> 6)) >>> column;
    }

    private static long runOf(byte[] parities) {
        long run = Run.NONE;
        int previous = 0;
        for (int column = 0; column < parities.length && run != Run.BROKEN; column++) {
            if (parities[column] != previous) {
                previous ^= 1;
                run = Run.toggle(run, column + 1, parities.length);
            }
        }
        return run;
    }
}
