package dev.gridgames.parity;

import dev.gridgames.Solver;
import java.util.Optional;

/** Surveys the cuts a cell at a time, in one pass for both directions, and hands them to the cases of {@link Repair}. */
final class Casework implements Solver<Grid, Optional<Play>> {
    @Override
    public Optional<Play> solve(Grid grid) {
        int rows = grid.rows();
        int columns = grid.columns();
        Survey survey = new Survey(grid);
        byte[] columnParities = new byte[columns];
        for (int row = 1; row <= rows && survey.oddRows() != Run.BROKEN; row++) {
            addRow(grid, row, columnParities, survey.leftOfColumn);
            survey.aboveRow[row] = runOf(columnParities);
        }
        return Repair.findPlay(grid, survey);
    }

    @Override
    public About about() {
        return new About("the eight cases, a cell at a time", "O(NM)", "every grid");
    }

    private static void addRow(Grid grid, int row, byte[] columnParities, long[] leftOfColumn) {
        long[] words = grid.words;
        int start = row * grid.stride;
        // Whether the cells so far differ in parity from those above them.
        int changed = 0;
        for (int column = 0; column < columnParities.length; column++) {
            int word = start + (column >>> 6);
            int cell = (int) (words[word] >>> column) & 1;
            columnParities[column] ^= (byte) cell;
            changed ^= cell ^ (int) (words[word - grid.stride] >>> column) & 1;
            if (leftOfColumn[column + 1] != Run.BROKEN && changed != 0) {
                leftOfColumn[column + 1] = Run.toggle(leftOfColumn[column + 1], row, grid.rows());
            }
        }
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
