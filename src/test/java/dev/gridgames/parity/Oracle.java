package dev.gridgames.parity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Decides a grid by holding every subgrid against the win condition. It shares no code with the solvers, and takes any
 * shape of up to a few thousand cells.
 */
final class Oracle {
    private record Lines(int first, int last) {
        static final Lines NONE = new Lines(1, 0);
        static final Lines SCATTERED = new Lines(-1, -1);

        static Lines of(BitSet lines) {
            if (lines.isEmpty()) {
                return NONE;
            }
            int first = lines.nextSetBit(0);
            return lines.nextClearBit(first) == lines.length() ? new Lines(first, lines.length() - 1) : SCATTERED;
        }

        boolean isOddUpTo(int line) {
            return line >= first && (Math.min(line, last) - first) % 2 == 0;
        }
    }

    /** The grid seen along one direction: for each count of leading lines, the lines across that are odd in those. */
    private static final class Direction {
        final int size;
        final List<Lines> oddAcross = new ArrayList<>(List.of(Lines.NONE));
        final int[] repairableCuts;

        Direction(int size, int across, BiPredicate<Integer, Integer> isOdd) {
            this.size = size;
            BitSet odd = new BitSet();
            for (int line = 1; line <= size; line++) {
                for (int place = 1; place <= across; place++) {
                    odd.set(place, odd.get(place) != isOdd.test(line, place));
                }
                oddAcross.add(Lines.of(odd));
            }
            repairableCuts = IntStream.range(1, size)
                    .filter(cut -> !oddAcross.get(cut).equals(Lines.SCATTERED))
                    .toArray();
        }

        boolean isEvenUpTo(int line, Lines flipped, Lines flippedAcross) {
            return oddAcross.get(line).equals(flipped.isOddUpTo(line) ? flippedAcross : Lines.NONE);
        }

        boolean hasEvenHalf(Lines flipped, Lines flippedAcross) {
            for (int cut : repairableCuts) {
                if (isEvenUpTo(cut, flipped, flippedAcross)) {
                    return true;
                }
            }
            return false;
        }

        /** Returns the ranges of lines worth flipping: any if no line is odd, and otherwise just the odd ones. */
        List<Lines> flipsThatCanEven(Lines odd) {
            List<Lines> ranges = new ArrayList<>();
            for (int first = 1; first <= size; first++) {
                for (int last = first; last <= size; last++) {
                    Lines range = new Lines(first, last);
                    if (odd.equals(Lines.NONE) || odd.equals(range)) {
                        ranges.add(range);
                    }
                }
            }
            return ranges;
        }
    }

    private final Grid grid;
    private final Direction down;
    private final Direction along;

    private Oracle(Grid grid) {
        this.grid = grid;
        this.down = new Direction(grid.rows(), grid.columns(), grid::isOdd);
        this.along = new Direction(grid.columns(), grid.rows(), (column, row) -> grid.isOdd(row, column));
    }

    static boolean isWon(Grid grid) {
        return new Oracle(grid).someMoveWins();
    }

    /** Returns whether the odd lines before every cut are none or one run. */
    static boolean everyHalfIsRepairable(Grid grid) {
        Oracle oracle = new Oracle(grid);
        return oracle.down.repairableCuts.length + oracle.along.repairableCuts.length
                == grid.rows() + grid.columns() - 2;
    }

    private boolean someMoveWins() {
        if (wins(Lines.NONE, Lines.NONE) && holds(false, new Lines(1, down.size), new Lines(1, along.size))) {
            return true;
        }
        List<Lines> columnRanges = along.flipsThatCanEven(down.oddAcross.get(down.size));
        for (Lines rows : down.flipsThatCanEven(along.oddAcross.get(along.size))) {
            for (Lines columns : columnRanges) {
                if (wins(rows, columns) && holds(true, rows, columns)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean wins(Lines rows, Lines columns) {
        return down.isEvenUpTo(down.size, rows, columns)
                && along.isEvenUpTo(along.size, columns, rows)
                && (down.hasEvenHalf(rows, columns) || along.hasEvenHalf(columns, rows));
    }

    private boolean holds(boolean odd, Lines rows, Lines columns) {
        return IntStream.rangeClosed(rows.first(), rows.last())
                .anyMatch(row -> IntStream.rangeClosed(columns.first(), columns.last())
                        .anyMatch(column -> grid.isOdd(row, column) == odd));
    }
}
