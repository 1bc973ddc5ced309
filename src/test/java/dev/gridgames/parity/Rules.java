package dev.gridgames.parity;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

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
        for (int after = 1; after < grid.rows(); after++) {
            cuts.add(new Cut(true, after));
        }
        for (int after = 1; after < grid.columns(); after++) {
            cuts.add(new Cut(false, after));
        }
        return cuts;
    }

    static boolean wins(Grid grid, Play play) {
        if (!contains(play.subgrid(), play.pivot()) || !cuts(grid).contains(play.cut())) {
            return false;
        }
        Subgrid flipped = grid.isOdd(play.pivot().row(), play.pivot().column()) ? play.subgrid() : null;
        return firstWinningReply(grid, flipped, play.cut()) == null;
    }

    static @Nullable Cut firstWinningReply(Grid grid, @Nullable Subgrid flipped, Cut cut) {
        // The coins of each row and of each column, on either side of the cut.
        int[][] rows = new int[grid.rows() + 1][2];
        int[][] columns = new int[grid.columns() + 1][2];
        for (int row = 1; row <= grid.rows(); row++) {
            for (int column = 1; column <= grid.columns(); column++) {
                Cell cell = new Cell(row, column);
                rows[row][side(cut, cell)] += coins(grid, flipped, cell);
                columns[column][side(cut, cell)] += coins(grid, flipped, cell);
            }
        }
        for (Cut reply : cuts(grid)) {
            int[][] lines = reply.horizontal() ? rows : columns;
            int[] pieces = new int[4];
            for (int line = 1; line < lines.length; line++) {
                int pastReply = line > reply.after() ? 2 : 0;
                pieces[pastReply] += lines[line][0];
                pieces[pastReply + 1] += lines[line][1];
            }
            if (!reply.equals(cut) && ((pieces[0] | pieces[1] | pieces[2] | pieces[3]) & 1) == 1) {
                return reply;
            }
        }
        return null;
    }

    static int coins(Grid grid, @Nullable Subgrid flipped, Cell cell) {
        return (grid.isOdd(cell.row(), cell.column()) ? 1 : 0) + (flipped != null && contains(flipped, cell) ? 1 : 0);
    }

    static boolean contains(Subgrid subgrid, Cell cell) {
        return cell.row() >= subgrid.top()
                && cell.row() <= subgrid.bottom()
                && cell.column() >= subgrid.left()
                && cell.column() <= subgrid.right();
    }

    private static int side(Cut cut, Cell cell) {
        return (cut.horizontal() ? cell.row() : cell.column()) > cut.after() ? 1 : 0;
    }
}
