package dev.gridgames.parity.check;

import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Area;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.CutLine;
import dev.gridgames.parity.grid.Pieces;
import dev.gridgames.parity.grid.Run;
import org.jspecify.annotations.Nullable;

/**
 * Judges a play by weighing the grid that it leaves, 64 lines at a time, and knows nothing of the solvers' cases.
 *
 * <p>If the cut leaves an odd half, every reply beats it. If not, move Nils's reply along one line at a time: the pieces
 * stay even until it passes a line that is odd on one side of Josh's cut, and that reply is the first to win.
 */
public final class Referee {
    private static final Area NOTHING = new Area(1, 1, 0, 0);

    private final Cells grid;

    /** Nils's cut, and a piece that it leaves odd. */
    public record Refutation(CutLine reply, Area oddPiece) {}

    public Referee(Cells grid) {
        this.grid = grid;
    }

    /** Returns the first reply that beats a cut, after flipping a subgrid or nothing. Horizontal replies come first. */
    public @Nullable Refutation refute(@Nullable Area flipped, CutLine cut) {
        Area flip = flipped == null ? NOTHING : flipped;
        CutLine pastOddLine = pastFirstOddLine(flip, cut);
        if (pastOddLine == null) {
            return null;
        }
        Refutation byAnyReply = firstOddPiece(flip, cut, firstReply(cut));
        return byAnyReply != null ? byAnyReply : firstOddPiece(flip, cut, pastOddLine);
    }

    private @Nullable CutLine pastFirstOddLine(Area flip, CutLine cut) {
        for (int block = 0; block < Bits.words(grid.rows); block++) {
            long odd = oddRows(flip, block, grid.columns) | (cut.horizontal() ? 0 : oddRows(flip, block, cut.after()));
            if (odd != 0) {
                return new CutLine(true, Run.firstInWord(odd, block));
            }
        }
        int cutRow = cut.horizontal() ? cut.after() : grid.rows;
        for (int word = 0; word < grid.stride; word++) {
            long odd = oddColumns(flip, word, 0, cutRow) | oddColumns(flip, word, cutRow, grid.rows);
            if (odd != 0) {
                return new CutLine(false, Run.firstInWord(odd, word));
            }
        }
        return null;
    }

    private CutLine firstReply(CutLine cut) {
        CutLine first = Pieces.cut(grid, 1);
        return first.equals(cut) ? Pieces.cut(grid, 2) : first;
    }

    private @Nullable Refutation firstOddPiece(Area flip, CutLine cut, CutLine reply) {
        return Pieces.firstOdd(grid, cut, reply, (top, left, bottom, right) -> {
            long sum = 0;
            for (int word = left >>> 6; word < Bits.words(right); word++) {
                sum ^= oddColumns(flip, word, top, bottom) & Bits.between(left, right, word);
            }
            return Run.parity(sum) == 0 ? null : new Refutation(reply, new Area(top + 1, left + 1, bottom, right));
        });
    }

    private long oddRows(Area flip, int block, int right) {
        long flippedRows = Bits.between(flip.top() - 1, flip.bottom(), block);
        return grid.oddRows(block, right) ^ (flippedRows & -(flip.columnsWithin(0, right) & 1));
    }

    private long oddColumns(Area flip, int word, int top, int bottom) {
        long flippedColumns = Bits.between(flip.left() - 1, flip.right(), word);
        return grid.oddColumns(word, top, bottom) ^ (flippedColumns & -(flip.rowsWithin(top, bottom) & 1));
    }
}
