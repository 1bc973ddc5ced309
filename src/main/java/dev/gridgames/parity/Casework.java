package dev.gridgames.parity;

import dev.gridgames.Solver;
import dev.gridgames.bits.Run;
import java.util.Optional;

/**
 * Reads the flip off the odd lines, by the editorial's eight cases. It goes a cell at a time, in O(NM).
 *
 * <p>Josh wins exactly when his flip leaves every row and column even, and each line that crosses his cut even on both
 * sides of it. Take a horizontal cut, and a flip that is w columns wide, with a rows above the cut and b below. It
 * changes the parity of its rows if w is odd, that of its columns above the cut if a is odd, and below if b is odd.
 *
 * <p>So the odd rows must be none or one {@link Run} of neighbours, and are the flip's rows. Likewise the odd columns of
 * either half are the flip's columns. That leaves one flip to try for each cut, or a free choice that only has to hold
 * an odd cell for the pivot. For a vertical cut, swap rows and columns.
 */
final class Casework implements Solver<Grid, Optional<Play>> {
    @Override
    public Optional<Play> solve(Grid grid) {
        CellScan scan = new CellScan(grid);
        Repair repair = new Repair(grid, scan.oddRows, scan.oddColumns);
        if (repair.isPossible() && !tryCuts(true, scan.aboveRow, repair)) {
            tryCuts(false, scan.leftOfColumn(), repair);
        }
        return repair.answer();
    }

    @Override
    public About about() {
        return new About("reads the flip off the odd lines, a cell at a time", "O(NM)", "every grid");
    }

    /** Returns whether one of them settles the game. */
    private static boolean tryCuts(boolean horizontal, long[] oddBefore, Repair repair) {
        for (int cut = 1; cut < oddBefore.length; cut++) {
            if (oddBefore[cut] != Run.BROKEN && repair.isSettledBy(horizontal, cut, oddBefore[cut])) {
                return true;
            }
        }
        return false;
    }

    /**
     * The cases, applied to the cuts of one grid in turn. <em>Lines</em> run along the cut, and the <em>span</em> is the
     * flip's extent along them: for a horizontal cut, those are rows and a run of w columns.
     */
    static final class Repair {
        private final Grid grid;
        private final long oddRows;
        private final long oddColumns;

        // The latest cut that fitted a case, and its flip. The pivot's row is 0 until a flip has one.
        private boolean horizontal;
        private int cut;
        private long lines;
        private long span;
        private int pivotRow;
        private int pivotColumn;

        /**
         * Cuts of one direction that lack only a pivot share a span, and their lines depend only on whether the cut's
         * number is odd (docs/algorithms.md). Bit 0 and bit 1 are set once a cut with an even and an odd number has
         * been searched, which keeps the work linear when every cut survives.
         */
        private byte searched;

        Repair(Grid grid, long oddRows, long oddColumns) {
            this.grid = grid;
            this.oddRows = oddRows;
            this.oddColumns = oddColumns;
        }

        /** Returns whether some flip evens every row and column. If none does, no cut may be tried. */
        boolean isPossible() {
            return oddRows != Run.BROKEN && oddColumns != Run.BROKEN && !(isDictated() && Run.length(oddRows) % 2 == 0);
        }

        /**
         * Tries a cut, and returns whether it wins or shows that no other can.
         *
         * @param before the odd lines across the first half
         */
        boolean isSettledBy(boolean horizontal, int cut, long before) {
            long oddLines = horizontal ? oddRows : oddColumns;
            long oddAcross = horizontal ? oddColumns : oddRows;
            long span = before == Run.NONE ? oddAcross : before;
            boolean fits = (oddAcross == Run.NONE ? span != Run.BROKEN : span == oddAcross)
                    && (oddLines == Run.NONE || span == Run.NONE || Run.length(span) % 2 == 1);
            int searchedBefore = horizontal == this.horizontal && span == this.span ? searched : 0;
            if (!fits || (searchedBefore >> (cut % 2) & 1) == 1) {
                return false;
            }
            this.searched = (byte) (searchedBefore | 1 << (cut % 2));
            this.horizontal = horizontal;
            this.cut = cut;
            this.span = span;

            int last = horizontal ? grid.rows() : grid.columns();
            boolean anyLine = false;
            if (oddLines != Run.NONE) {
                // w is odd, so the odd lines are the flip's lines.
                // Cases 4, 5 and 6: a or b is odd, and the span is fixed too.
                // Cases 7 and 8: both are even and there is no span, so any one cell across will do.
                lines = oddLines;
            } else if (oddAcross != Run.NONE) {
                // Case 2: w is even, and just one of a and b is odd. Any one line of the odd half will do.
                lines = before != Run.NONE ? Run.of(1, cut) : Run.of(cut + 1, last);
                anyLine = true;
            } else if (before != Run.NONE) {
                // Case 1: w is even, and a and b are odd. The most lines give the best chance of a pivot.
                lines = Run.of(2 - cut % 2, last - 1 + (last - cut) % 2);
            } else {
                // Case 3: nothing needs mending, and any even pivot changes nothing.
                lines = Run.of(1, last);
                anyLine = true;
            }
            findPivot(anyLine, span == Run.NONE);
            return isWon() || isDictated();
        }

        boolean isWon() {
            return pivotRow != 0;
        }

        /** Means nothing unless the grid {@link #isWon}. */
        Play play() {
            return new Play(flip(), new Cell(pivotRow, pivotColumn), new Cut(horizontal, cut));
        }

        Optional<Play> answer() {
            return isWon() ? Optional.of(play()) : Optional.empty();
        }

        /** Returns a subgrid whose flip would have won, had it held an odd cell. */
        Optional<Subgrid> withoutPivot() {
            return searched == 0 || isWon() ? Optional.empty() : Optional.of(flip());
        }

        /** Odd rows and odd columns together dictate the flip, which mends them only if both its sides are odd. */
        private boolean isDictated() {
            return oddRows != Run.NONE && oddColumns != Run.NONE;
        }

        /** Finds a pivot if there is one, and narrows the flip to it in each direction that the case leaves free. */
        private void findPivot(boolean anyLine, boolean anySpan) {
            boolean mends = !(anyLine && anySpan);
            span = anySpan ? Run.of(1, horizontal ? grid.columns() : grid.rows()) : span;
            pivotRow = grid.firstRowWith(mends, rows(), columns());
            if (pivotRow != 0) {
                pivotColumn = grid.firstColumnWith(mends, pivotRow, columns());
                int line = horizontal ? pivotRow : pivotColumn;
                int across = horizontal ? pivotColumn : pivotRow;
                lines = anyLine ? Run.of(line, line) : lines;
                span = anySpan ? Run.of(across, across) : span;
            } else if (!mends) {
                // With no even pivot every cell is odd, and flipping them all evens them.
                pivotRow = 1;
                pivotColumn = 1;
            }
        }

        private Subgrid flip() {
            return new Subgrid(Run.first(rows()), Run.first(columns()), Run.last(rows()), Run.last(columns()));
        }

        private long rows() {
            return horizontal ? lines : span;
        }

        private long columns() {
            return horizontal ? span : lines;
        }
    }
}
