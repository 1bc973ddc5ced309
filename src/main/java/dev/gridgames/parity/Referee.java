package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import dev.gridgames.bits.Run;
import org.jspecify.annotations.Nullable;

/**
 * Judges a play by weighing the grid that it leaves, 64 lines at a time, and knows nothing of the solvers' cases.
 *
 * <p>If the cut leaves an odd half, every reply beats it. If not, move Nils's reply along one line at a time: the pieces
 * stay even until it passes a line that is odd on one side of Josh's cut, and that reply is the first to win.
 */
final class Referee {
    private static final Subgrid NOTHING = new Subgrid(1, 1, 0, 0);

    private final Grid grid;

    /** Nils's cut, and a piece that it leaves odd. */
    record Refutation(Cut reply, Subgrid oddPiece) {}

    Referee(Grid grid) {
        this.grid = grid;
    }

    /** Returns the first reply that beats a cut, after flipping a subgrid or nothing. Horizontal replies come first. */
    @Nullable
    Refutation refute(@Nullable Subgrid flipped, Cut cut) {
        Subgrid flip = flipped == null ? NOTHING : flipped;
        Cut pastOddLine = pastFirstOddLine(flip, cut);
        if (pastOddLine == null) {
            return null;
        }
        Refutation byAnyReply = firstOddPiece(flip, cut, Pieces.cut(grid, Pieces.number(grid, cut) == 1 ? 2 : 1));
        return byAnyReply != null ? byAnyReply : firstOddPiece(flip, cut, pastOddLine);
    }

    private @Nullable Cut pastFirstOddLine(Subgrid flip, Cut cut) {
        for (int block = 0; block < Bits.words(grid.rows()); block++) {
            long odd =
                    oddRows(flip, block, grid.columns()) | (cut.horizontal() ? 0 : oddRows(flip, block, cut.after()));
            if (odd != 0) {
                return new Cut(true, Run.firstInWord(odd, block));
            }
        }
        int cutRow = cut.horizontal() ? cut.after() : grid.rows();
        for (int word = 0; word < grid.stride(); word++) {
            long odd = oddColumns(flip, word, 0, cutRow) | oddColumns(flip, word, cutRow, grid.rows());
            if (odd != 0) {
                return new Cut(false, Run.firstInWord(odd, word));
            }
        }
        return null;
    }

    private @Nullable Refutation firstOddPiece(Subgrid flip, Cut cut, Cut reply) {
        return Pieces.firstOdd(
                grid, Pieces.number(grid, cut), Pieces.number(grid, reply), (above, before, bottom, right) -> {
                    long sum = 0;
                    for (int word = before >>> 6; word < Bits.words(right); word++) {
                        sum ^= oddColumns(flip, word, above, bottom) & Bits.between(before, right, word);
                    }
                    return Bits.parity(sum) == 0
                            ? null
                            : new Refutation(reply, new Subgrid(above + 1, before + 1, bottom, right));
                });
    }

    private long oddRows(Subgrid flip, int block, int right) {
        long flippedRows = Bits.between(flip.top() - 1, flip.bottom(), block);
        return grid.oddRows(block, 0, right) ^ (flippedRows & -(overlap(flip.left(), flip.right(), 0, right) & 1));
    }

    private long oddColumns(Subgrid flip, int word, int top, int bottom) {
        long flippedColumns = Bits.between(flip.left() - 1, flip.right(), word);
        return grid.oddColumns(word, top, bottom)
                ^ (flippedColumns & -(overlap(flip.top(), flip.bottom(), top, bottom) & 1));
    }

    /** Returns how many of the lines from {@code first} to {@code last} lie past {@code before}, up to {@code end}. */
    private static int overlap(int first, int last, int before, int end) {
        return Math.max(0, Math.min(end, last) - Math.max(before, first - 1));
    }
}
