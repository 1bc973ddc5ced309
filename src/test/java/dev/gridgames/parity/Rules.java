package dev.gridgames.parity;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** The rules played out on plain arrays of coins, and grids for tests. */
final class Rules {
    private Rules() {}

    static Grid grid(int rows, int columns, IntBinaryOperator coins) {
        int[][] cells = new int[rows][columns];
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                cells[row - 1][column - 1] = coins.applyAsInt(row, column);
            }
        }
        return Grid.of(cells);
    }

    static List<Grid> everyGrid(int rows, int columns) {
        List<Grid> grids = new ArrayList<>();
        for (int pattern = 0; pattern < 1 << (rows * columns); pattern++) {
            int bits = pattern;
            grids.add(grid(rows, columns, (row, column) -> bits >> ((row - 1) * columns + column - 1) & 1));
        }
        return grids;
    }

    static List<Cut> cuts(Grid grid) {
        List<Cut> cuts = new ArrayList<>();
        for (int after = 1; after < Math.max(grid.rows(), grid.columns()); after++) {
            if (after < grid.rows()) {
                cuts.add(new Cut(true, after));
            }
            if (after < grid.columns()) {
                cuts.add(new Cut(false, after));
            }
        }
        return cuts;
    }

    static boolean wins(Grid grid, Play play) {
        List<Cut> cuts = cuts(grid);
        if (!play.subgrid().contains(play.pivot()) || !cuts.remove(play.cut())) {
            return false;
        }
        int added = grid.isOdd(play.pivot().row(), play.pivot().column()) ? 1 : 0;
        for (Cut reply : cuts) {
            int[] pieces = new int[4];
            for (int row = 1; row <= grid.rows(); row++) {
                for (int column = 1; column <= grid.columns(); column++) {
                    Cell cell = new Cell(row, column);
                    int coins =
                            (grid.isOdd(row, column) ? 1 : 0) + (play.subgrid().contains(cell) ? added : 0);
                    pieces[2 * side(play.cut(), cell) + side(reply, cell)] += coins;
                }
            }
            if (((pieces[0] | pieces[1] | pieces[2] | pieces[3]) & 1) == 1) {
                return false;
            }
        }
        return true;
    }

    private static int side(Cut cut, Cell cell) {
        return (cut.horizontal() ? cell.row() : cell.column()) > cut.after() ? 1 : 0;
    }
}
