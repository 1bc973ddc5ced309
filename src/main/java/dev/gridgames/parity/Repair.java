package dev.gridgames.parity;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The eight cases: finds a flip that leaves every row, every column and both halves of some cut even.
 *
 * <p><em>Lines</em> run along the cut, and the <em>span</em> is the flip's extent along them; for a horizontal cut
 * those are rows and a run of columns. Cuts that fail only for want of a pivot all have the same span, and at most two
 * ranges of lines (docs/algorithms.md). Remembering those keeps the work linear when every cut survives the scan.
 *
 * <p>The cases only say where the pivot may be, and share one search for it, which saves the JIT many copies.
 */
final class Repair {
    private final Survey survey;
    private final Grid grid;
    private boolean horizontal;
    private @Nullable Subgrid withoutPivot;

    Repair(Survey survey) {
        this.survey = survey;
        this.grid = survey.grid;
    }

    Optional<Play> findPlay() {
        if (survey.oddRows == Run.BROKEN || survey.oddColumns == Run.BROKEN) {
            return Optional.empty();
        }
        for (horizontal = true; ; horizontal = false) {
            Play play = firstPlay();
            if (play != null || !horizontal) {
                return Optional.ofNullable(play);
            }
        }
    }

    /** Returns a flip that would have won, had it held an odd cell. */
    @Nullable
    Subgrid withoutPivot() {
        return withoutPivot;
    }

    private long oddLines() {
        return horizontal ? survey.oddRows : survey.oddColumns;
    }

    private long oddAcross() {
        return horizontal ? survey.oddColumns : survey.oddRows;
    }

    private @Nullable Play firstPlay() {
        int lines = horizontal ? grid.rows() : grid.columns();
        long oddAcross = oddAcross();
        // The spans that were last found to hold no pivot, at an odd cut and at an even one.
        long barrenAtOdd = Run.BROKEN;
        long barrenAtEven = Run.BROKEN;
        int cut = 0;
        while ((cut = horizontal ? survey.nextRowCut(cut) : survey.nextColumnCut(cut)) < lines) {
            long before = survey.oddBefore;
            long span = before == Run.NONE ? oddAcross : before;
            boolean oddCut = (cut & 1) == 1;
            if ((oddAcross != Run.NONE && span != oddAcross) || span == (oddCut ? barrenAtOdd : barrenAtEven)) {
                continue;
            }
            long pivotLines = pivotLines(cut, lines, before, span);
            if (pivotLines != Run.NONE) {
                Play play = play(cut, pivotLines, span);
                if (play != null) {
                    return play;
                }
                barrenAtOdd = oddCut ? span : barrenAtOdd;
                barrenAtEven = oddCut ? barrenAtEven : span;
            }
        }
        return null;
    }

    /** Returns the lines that may hold the pivot, which are none if the cut loses. */
    private long pivotLines(int cut, int lines, long before, long span) {
        boolean oddBefore = before != Run.NONE;
        long oddLines = oddLines();
        if (oddLines != Run.NONE) {
            // Cases 4 to 8: the odd lines are the flip's lines, and its span is odd.
            int flippedBefore = Math.max(0, Math.min(cut, Run.last(oddLines)) - Run.first(oddLines) + 1);
            boolean fits = (flippedBefore % 2 == 1) == oddBefore && (span == Run.NONE || Run.length(span) % 2 == 1);
            return fits ? oddLines : Run.NONE;
        }
        if (oddAcross() != Run.NONE) {
            // Case 2: any one line of the odd half.
            return oddBefore ? Run.of(1, cut) : Run.of(cut + 1, lines);
        }
        // Case 1: the most lines that leave an odd number in each half. Case 3: nothing to repair.
        return oddBefore ? Run.of(2 - cut % 2, lines - 1 + (lines - cut) % 2) : Run.of(1, lines);
    }

    /** Finds a pivot, and narrows the flip to it in each direction that the case leaves free. */
    private @Nullable Play play(int cut, long pivotLines, long span) {
        boolean anySpan = span == Run.NONE;
        boolean anyLine = oddLines() == Run.NONE && (anySpan || oddAcross() != Run.NONE);
        long pivotSpan = anySpan ? Run.of(1, horizontal ? grid.columns() : grid.rows()) : span;
        long rows = horizontal ? pivotLines : pivotSpan;
        long columns = horizontal ? pivotSpan : pivotLines;
        Subgrid flip = new Subgrid(Run.first(rows), Run.first(columns), Run.last(rows), Run.last(columns));
        // With nothing to repair, an even pivot changes nothing; failing that, an all-odd grid flips to all even.
        boolean nothingToRepair = anySpan && anyLine;
        Cell pivot = grid.first(!nothingToRepair, flip);
        if (pivot == null && !nothingToRepair) {
            withoutPivot = flip;
            return null;
        }
        if (pivot == null) {
            pivot = new Cell(1, 1);
        } else if (anyLine || anySpan) {
            boolean oneRow = horizontal ? anyLine : anySpan;
            boolean oneColumn = horizontal ? anySpan : anyLine;
            flip = new Subgrid(
                    oneRow ? pivot.row() : flip.top(),
                    oneColumn ? pivot.column() : flip.left(),
                    oneRow ? pivot.row() : flip.bottom(),
                    oneColumn ? pivot.column() : flip.right());
        }
        return new Play(flip, pivot, new Cut(horizontal, cut));
    }
}
