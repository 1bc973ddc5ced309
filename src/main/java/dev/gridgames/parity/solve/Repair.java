package dev.gridgames.parity.solve;

import dev.gridgames.parity.grid.Area;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Move;
import dev.gridgames.parity.grid.Run;
import dev.gridgames.parity.grid.Verdict;

/**
 * The editorial's eight cases: finds a flip that leaves every row, every column and both halves of some cut even.
 *
 * <p><em>Lines</em> run along the cut, and the <em>span</em> is the flip's extent along them; for a horizontal cut
 * those are rows and a run of columns. The flip has a span of w, a lines before the cut and b lines after it. So w is
 * odd exactly when the grid has odd lines, a is odd exactly when the first half has anything odd across, and a + b is
 * odd exactly when the whole grid has.
 *
 * @param horizontal the direction of the cuts that are tried
 * @param oddLines the grid's {@link Run} of odd lines
 * @param oddAcross its run of odd lines in the other direction
 */
record Repair(Cells grid, boolean horizontal, long oddLines, long oddAcross) {
    /** Returns the move with the first cut that wins, trying the horizontal cuts first. */
    static Verdict judge(Cells grid, Survey survey) {
        long rows = survey.oddRows();
        long columns = survey.oddColumns();
        // Odd rows and odd columns together dictate the flip, which mends them only if both its sides are odd.
        boolean dictated = rows != Run.NONE && columns != Run.NONE;
        if (rows == Run.BROKEN || columns == Run.BROKEN || (dictated && Run.length(rows) % 2 == 0)) {
            return Verdict.Loss.PLAIN;
        }
        Verdict latest = Verdict.Loss.PLAIN;
        for (int direction = 0; direction < 2; direction++) {
            boolean horizontal = direction == 0;
            Repair repair = new Repair(grid, horizontal, horizontal ? rows : columns, horizontal ? columns : rows);
            // Cuts that lack only a pivot share a span, and their lines depend only on whether the cut's number is
            // odd (docs/algorithms.md). Searching each kind once keeps the work linear when every cut survives.
            long barrenAtOdd = Run.BROKEN;
            long barrenAtEven = Run.BROKEN;
            int cut = 0;
            while ((cut = horizontal ? survey.nextRowCut(cut) : survey.nextColumnCut(cut)) < repair.lines()) {
                long before = horizontal ? survey.oddAbove(cut) : survey.oddLeftOf(cut);
                if (repair.fits(before) && before != (cut % 2 == 1 ? barrenAtOdd : barrenAtEven)) {
                    latest = repair.byCase(cut, before);
                    if (latest instanceof Move || dictated) {
                        return latest;
                    }
                    barrenAtOdd = cut % 2 == 1 ? before : barrenAtOdd;
                    barrenAtEven = cut % 2 == 1 ? barrenAtEven : before;
                }
            }
        }
        return latest;
    }

    int lines() {
        return horizontal ? grid.rows : grid.columns;
    }

    /** Returns whether some case takes a cut with this run before it. The run would be the flip's span. */
    boolean fits(long before) {
        boolean sameSpan = oddAcross == Run.NONE ? before != Run.BROKEN : before == oddAcross;
        return before == Run.NONE || (sameSpan && (oddLines == Run.NONE || Run.length(before) % 2 == 1));
    }

    /** The cases only say where the pivot may be, and share one search for it, which saves the JIT many copies. */
    private Verdict byCase(int cut, long before) {
        int lines = lines();
        long span = before == Run.NONE ? oddAcross : before;
        long flipped;
        if (oddLines != Run.NONE) {
            // w is odd, so the odd lines are the flip's lines.
            // Cases 4, 5 and 6: a or b is odd, and the span is fixed too.
            // Cases 7 and 8: both are even and there is no span, so any one cell across will do.
            flipped = oddLines;
        } else if (oddAcross != Run.NONE) {
            // Case 2: w is even, and just one of a and b is odd. Any one line of the odd half will do.
            flipped = before != Run.NONE ? Run.of(1, cut) : Run.of(cut + 1, lines);
        } else if (before != Run.NONE) {
            // Case 1: w is even, and a and b are odd. The most lines give the best chance of a pivot.
            flipped = Run.of(2 - cut % 2, lines - 1 + (lines - cut) % 2);
        } else {
            // Case 3: nothing needs mending, and any even pivot changes nothing.
            flipped = Run.of(1, lines);
        }
        return flip(cut, flipped, oddLines == Run.NONE && (oddAcross != Run.NONE || before == Run.NONE), span);
    }

    /** Finds a pivot, and narrows the flip to it in each direction that the case leaves free. */
    private Verdict flip(int cut, long lines, boolean anyLine, long span) {
        boolean anySpan = span == Run.NONE;
        boolean mends = !(anyLine && anySpan);
        long across = anySpan ? Run.of(1, horizontal ? grid.columns : grid.rows) : span;
        long rows = horizontal ? lines : across;
        long columns = horizontal ? across : lines;
        int row = grid.firstRowWith(mends, rows, columns);
        if (row == 0) {
            // With no even pivot every cell is odd, and flipping them all evens them.
            return mends
                    ? new Verdict.Loss(new Area(Run.first(rows), Run.first(columns), Run.last(rows), Run.last(columns)))
                    : new Move(1, 1, grid.rows, grid.columns, 1, 1, horizontal, cut);
        }
        int column = grid.firstColumnWith(mends, row, columns);
        rows = (horizontal ? anyLine : anySpan) ? Run.of(row, row) : rows;
        columns = (horizontal ? anySpan : anyLine) ? Run.of(column, column) : columns;
        return new Move(
                Run.first(rows), Run.first(columns), Run.last(rows), Run.last(columns), row, column, horizontal, cut);
    }
}
