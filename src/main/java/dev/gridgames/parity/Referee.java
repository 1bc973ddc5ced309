package dev.gridgames.parity;

import dev.gridgames.text.Bits;
import org.jspecify.annotations.Nullable;

/** The literal rules: tries every reply to a cut. A table of prefix parities weighs any piece in constant time. */
final class Referee {
    private final Grid grid;

    /** Laid out as the grid; a bit is the parity of the cells above and to the left of it, itself included. */
    private final long[] prefixes;

    /** Nils's cut, and a piece that it leaves odd. */
    record Refutation(Cut reply, Subgrid oddPiece) {}

    Referee(Grid grid) {
        this.grid = grid;
        this.prefixes = new long[grid.words.length];
        for (int start = grid.stride; start < prefixes.length; start += grid.stride) {
            long carry = 0;
            for (int word = start; word < start + grid.stride; word++) {
                long alongRow = Bits.prefixXor(grid.words[word] ^ carry);
                carry = alongRow >>> 63;
                prefixes[word] = alongRow ^ prefixes[word - grid.stride];
            }
        }
    }

    /** Returns the parity of the cells up to this row and column, either of which may be 0. */
    int prefix(int row, int column) {
        return column > 0 && Bits.get(prefixes, row * grid.stride, column - 1) ? 1 : 0;
    }

    /** Returns a reply that beats this cut, after flipping a subgrid or nothing. */
    @Nullable
    Refutation refute(@Nullable Subgrid flipped, Cut cut) {
        int rowCuts = grid.rows() - 1;
        for (int index = 1; index < rowCuts + grid.columns(); index++) {
            boolean horizontal = index <= rowCuts;
            int after = horizontal ? index : index - rowCuts;
            if (horizontal == cut.horizontal() && after == cut.after()) {
                continue;
            }
            Subgrid odd = oddPiece(flipped, cut, horizontal, after);
            if (odd != null) {
                return new Refutation(new Cut(horizontal, after), odd);
            }
        }
        return null;
    }

    private @Nullable Subgrid oddPiece(@Nullable Subgrid flipped, Cut cut, boolean horizontal, int after) {
        // A cut that does not run one way stands at the far border there, and so splits nothing.
        int cutRow = cut.horizontal() ? cut.after() : grid.rows();
        int cutColumn = cut.horizontal() ? grid.columns() : cut.after();
        int replyRow = horizontal ? after : grid.rows();
        int replyColumn = horizontal ? grid.columns() : after;
        for (int top = 0, bottom; top < grid.rows(); top = bottom) {
            bottom = nextBound(top, cutRow, replyRow, grid.rows());
            for (int left = 0, right; left < grid.columns(); left = right) {
                right = nextBound(left, cutColumn, replyColumn, grid.columns());
                int parity = prefix(top, left) ^ prefix(top, right) ^ prefix(bottom, left) ^ prefix(bottom, right);
                if (flipped != null) {
                    int height = Math.min(bottom, flipped.bottom()) - Math.max(top, flipped.top() - 1);
                    int width = Math.min(right, flipped.right()) - Math.max(left, flipped.left() - 1);
                    parity ^= Math.max(height, 0) & Math.max(width, 0) & 1;
                }
                if (parity != 0) {
                    return new Subgrid(top + 1, left + 1, bottom, right);
                }
            }
        }
        return null;
    }

    private static int nextBound(int from, int one, int other, int end) {
        return Math.min(one > from ? one : end, other > from ? other : end);
    }
}
