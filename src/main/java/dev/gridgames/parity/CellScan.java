package dev.gridgames.parity;

/** A {@link Survey} that goes a cell at a time. */
final class CellScan extends Survey {
    CellScan(Grid grid) {
        super(grid);
        byte[] columnParities = new byte[grid.columns()];
        for (int row = 1; row <= grid.rows() && oddRows != Run.BROKEN; row++) {
            noteParity(row, addRow(row, columnParities));
            aboveRow[row] = runOf(columnParities);
        }
    }

    @Override
    long[] leftOfColumn() {
        long[] runs = new long[grid.columns()];
        int live = runs.length - 1;
        for (int row = 1; row <= grid.rows() && live > 0; row++) {
            live -= follow(row, runs);
        }
        return runs;
    }

    /** Returns the row's parity. */
    private int addRow(int row, byte[] columnParities) {
        int parity = 0;
        for (int column = 0; column < columnParities.length; column++) {
            int cell = cell(row, column);
            columnParities[column] ^= (byte) cell;
            parity ^= cell;
        }
        return parity;
    }

    /** Returns the number of cuts that the row rules out. */
    private int follow(int row, long[] runs) {
        int ruledOut = 0;
        // Whether the cells so far differ in parity from those above them.
        int changed = 0;
        for (int cut = 1; cut < runs.length; cut++) {
            changed ^= cell(row, cut - 1) ^ cell(row - 1, cut - 1);
            if (runs[cut] != Run.BROKEN && changed != 0) {
                runs[cut] = Run.toggle(runs[cut], row, grid.rows());
                ruledOut += runs[cut] == Run.BROKEN ? 1 : 0;
            }
        }
        return ruledOut;
    }

    private int cell(int row, int column) {
        return (int) (grid.words[row * grid.stride + (column >>> 6)] >>> column) & 1;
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
