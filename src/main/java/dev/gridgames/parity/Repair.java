package dev.gridgames.parity;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The eight cases: finds a flip that leaves every row, every column and both halves of some cut even.
 *
 * <p><em>Lines</em> run along the cut, and the <em>span</em> is the flip's extent along them; for a horizontal cut
 * those are rows and a run of columns. Cuts that fail only for want of a pivot all have the same span, and at most two
 * ranges of lines (docs/algorithms.md). Remembering those keeps the work linear when every cut survives the scan.
 */
final class Repair {
    private final Grid grid;
    private final boolean horizontal;
    private final long[] halves;
    private final int lines;
    private final long oddLines;
    private final long oddAcross;

    /** By the parity of the cut: the span that was last found to hold no pivot. */
    private final long[] barrenSpans = {Run.NONE, Run.NONE};

    private @Nullable Subgrid withoutPivot;

    Repair(Grid grid, Survey survey, boolean horizontal) {
        this.grid = grid;
        this.horizontal = horizontal;
        this.halves = horizontal ? survey.aboveRow : survey.leftOfColumn;
        this.lines = halves.length - 1;
        this.oddLines = horizontal ? survey.oddRows() : survey.oddColumns();
        this.oddAcross = horizontal ? survey.oddColumns() : survey.oddRows();
    }

    static Optional<Play> findPlay(Grid grid, Survey survey) {
        if (survey.oddRows() == Run.BROKEN || survey.oddColumns() == Run.BROKEN) {
            return Optional.empty();
        }
        Play play = new Repair(grid, survey, true).firstPlay();
        return Optional.ofNullable(play != null ? play : new Repair(grid, survey, false).firstPlay());
    }

    @Nullable
    Play firstPlay() {
        for (int cut = 1; cut < lines; cut++) {
            Play play = halves[cut] == Run.BROKEN ? null : playAt(cut);
            if (play != null) {
                return play;
            }
        }
        return null;
    }

    /** Returns a flip that would have won, had it held an odd cell. */
    @Nullable
    Subgrid withoutPivot() {
        return withoutPivot;
    }

    private @Nullable Play playAt(int cut) {
        long before = halves[cut];
        if (before != Run.NONE && oddAcross != Run.NONE && before != oddAcross) {
            return null;
        }
        boolean oddBefore = before != Run.NONE;
        boolean oddAfter = before != oddAcross;
        long span = oddBefore ? before : oddAcross;
        if (oddLines != Run.NONE) {
            return withLinesFixed(cut, span, oddBefore);
        }
        if (span == Run.NONE) {
            return withNothingToRepair(cut);
        }
        // No line is odd, so the span is even, and any number of lines will do if each half gets the right parity.
        if (oddBefore && oddAfter) {
            // Case 1: the most lines that the parities allow.
            return flipOnce(cut, Run.of(2 - cut % 2, lines - 1 + (lines - cut) % 2), span);
        }
        // Case 2: an odd number of the odd half's lines. The two choices cover the half, so one holds a pivot.
        int first = oddBefore ? 1 : cut + 1;
        int last = oddBefore ? cut : lines;
        int spare = (last - first) % 2;
        Play play = flip(cut, Run.of(first + spare, last), span);
        return play != null ? play : flip(cut, Run.of(first, last - spare), span);
    }

    /** Cases 4 to 8: the odd lines are the flip's lines, and its span is odd. */
    private @Nullable Play withLinesFixed(int cut, long span, boolean oddBefore) {
        int flippedBefore = Math.max(0, Math.min(cut, Run.last(oddLines)) - Run.first(oddLines) + 1);
        if ((flippedBefore % 2 == 1) != oddBefore) {
            return null;
        }
        if (span != Run.NONE) {
            return Run.length(span) % 2 == 1 ? flipOnce(cut, oddLines, span) : null;
        }
        // Cases 7 and 8: any odd span will do, and an odd line has an odd cell.
        Cell pivot = grid.first(true, subgrid(oddLines, Run.of(1, horizontal ? grid.columns() : grid.rows())));
        if (pivot == null) {
            throw new IllegalStateException("an odd line with no odd cell");
        }
        int place = horizontal ? pivot.column() : pivot.row();
        return new Play(subgrid(oddLines, Run.of(place, place)), pivot, new Cut(horizontal, cut));
    }

    /** Case 3: an even pivot changes nothing; failing that, flipping an all-odd grid leaves it all even. */
    private Play withNothingToRepair(int cut) {
        Cell even = grid.first(false, grid.whole());
        return even == null
                ? new Play(grid.whole(), new Cell(1, 1), new Cut(horizontal, cut))
                : new Play(Subgrid.of(even), even, new Cut(horizontal, cut));
    }

    private @Nullable Play flipOnce(int cut, long flippedLines, long span) {
        if (barrenSpans[cut % 2] == span) {
            return null;
        }
        barrenSpans[cut % 2] = span;
        return flip(cut, flippedLines, span);
    }

    private @Nullable Play flip(int cut, long flippedLines, long span) {
        Subgrid subgrid = subgrid(flippedLines, span);
        Cell pivot = grid.first(true, subgrid);
        if (pivot == null) {
            withoutPivot = subgrid;
            return null;
        }
        return new Play(subgrid, pivot, new Cut(horizontal, cut));
    }

    private Subgrid subgrid(long flippedLines, long span) {
        long rows = horizontal ? flippedLines : span;
        long columns = horizontal ? span : flippedLines;
        return new Subgrid(Run.first(rows), Run.first(columns), Run.last(rows), Run.last(columns));
    }
}
