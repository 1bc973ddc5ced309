package dev.gridgames.dots;

import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.endgame.Endgame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.BiPredicate;

/** Boards for tests, and their margins by flood fill and a plain table. */
public final class Endgames {
    private Endgames() {}

    public static Edges edges(Board board) {
        return board.edges();
    }

    static List<Board> everyUpTo3x3() {
        List<Board> boards = new ArrayList<>();
        for (int size = 0; size < 9; size++) {
            int rows = size / 3 + 1;
            int columns = size % 3 + 1;
            // Swapping the two colours changes no edge, so the last dot keeps one colour.
            for (int colours = 0; colours < 1 << ((rows + 1) * (columns + 1) - 1); colours++) {
                int bits = colours;
                Board board =
                        coloured(rows, columns, (row, column) -> (bits >> (row * (columns + 1) + column) & 1) == 1);
                if (Endgame.holds(board.edges())) {
                    boards.add(board);
                }
            }
        }
        return boards;
    }

    static Board coloured(int rows, int columns, BiPredicate<Integer, Integer> painted) {
        return drawn(
                rows,
                columns,
                (row, column) -> painted.test(row, column) == painted.test(row, column + 1),
                (row, column) -> painted.test(row, column) == painted.test(row + 1, column));
    }

    /** The predicates take an edge's upper left dot. */
    static Board drawn(
            int rows, int columns, BiPredicate<Integer, Integer> horizontal, BiPredicate<Integer, Integer> vertical) {
        return Board.of(table(rows + 1, columns, horizontal), table(rows, columns + 1, vertical));
    }

    static boolean horizontal(Board board, int row, int column) {
        return board.isDrawn(row == 0 ? new Edge(1, column + 1, Side.TOP) : new Edge(row, column + 1, Side.BOTTOM));
    }

    static boolean vertical(Board board, int row, int column) {
        return board.isDrawn(column == 0 ? new Edge(row + 1, 1, Side.LEFT) : new Edge(row + 1, column, Side.RIGHT));
    }

    static int margin(Board board) {
        List<Integer> chains = new ArrayList<>();
        List<Integer> loops = new ArrayList<>();
        boolean[][] seen = new boolean[board.rows() + 1][board.columns() + 1];
        for (int row = 1; row <= board.rows(); row++) {
            for (int column = 1; column <= board.columns(); column++) {
                flood(board, seen, row, column, chains, loops);
            }
        }
        Collections.sort(chains);
        Collections.sort(loops);
        int[][] margins = new int[chains.size() + 1][loops.size() + 1];
        for (int chain = chains.size(); chain >= 0; chain--) {
            for (int loop = loops.size(); loop >= 0; loop--) {
                int best = chain == chains.size() && loop == loops.size() ? 0 : Integer.MIN_VALUE;
                if (chain < chains.size()) {
                    best = opening(false, chains.get(chain), margins[chain + 1][loop]);
                }
                if (loop < loops.size()) {
                    best = Math.max(best, opening(true, loops.get(loop), margins[chain][loop + 1]));
                }
                margins[chain][loop] = best;
            }
        }
        return margins[0][0];
    }

    static int opening(boolean loop, int length, int rest) {
        return length <= 2 ? -(length + rest) : -Math.max(length + rest, length - (loop ? 8 : 4) - rest);
    }

    private static void flood(
            Board board, boolean[][] seen, int row, int column, List<Integer> chains, List<Integer> loops) {
        Deque<int[]> pending = new ArrayDeque<>(List.of(new int[] {row, column}));
        int openSides = 0;
        boolean leaves = false;
        while (!pending.isEmpty()) {
            int[] box = pending.pop();
            if (!board.contains(box[0], box[1])) {
                leaves = true;
            } else if (!seen[box[0]][box[1]]) {
                seen[box[0]][box[1]] = true;
                for (Side side : Side.values()) {
                    if (!board.isDrawn(new Edge(box[0], box[1], side))) {
                        openSides++;
                        pending.push(new int[] {box[0] + side.rowStep(), box[1] + side.columnStep()});
                    }
                }
            }
        }
        if (openSides > 0) {
            (leaves ? chains : loops).add(openSides / 2);
        }
    }

    private static boolean[][] table(int rows, int columns, BiPredicate<Integer, Integer> value) {
        boolean[][] table = new boolean[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                table[row][column] = value.test(row, column);
            }
        }
        return table;
    }
}
