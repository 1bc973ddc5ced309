package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import org.jspecify.annotations.Nullable;

/** The literal rules: tries every reply to a cut. A table of prefix parities weighs any piece in constant time. */
final class Referee {
    /** Spares a search millions of refutations that nobody reads. */
    private static final Refutation UNDESCRIBED = new Refutation(new Cut(true, 0), new Subgrid(0, 0, 0, 0));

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
        return column == 0 ? 0 : (int) (prefixes[row * grid.stride + ((column - 1) >>> 6)] >>> (column - 1)) & 1;
    }

    /** Returns whether a cut wins against every reply, after flipping a subgrid or nothing. */
    boolean wins(@Nullable Subgrid flipped, Cut cut) {
        return firstRefutation(flipped, cut, false) == null;
    }

    /** Returns a reply that beats a cut, after flipping a subgrid or nothing. */
    @Nullable
    Refutation refute(@Nullable Subgrid flipped, Cut cut) {
        return firstRefutation(flipped, cut, true);
    }

    private @Nullable Refutation firstRefutation(@Nullable Subgrid flipped, Cut cut, boolean describe) {
        int rows = grid.rows();
        int columns = grid.columns();
        // A cut that does not run one way stands at the far border there, and so splits nothing.
        int cutRow = cut.horizontal() ? cut.after() : rows;
        int cutColumn = cut.horizontal() ? columns : cut.after();
        for (int reply = 1; reply < rows + columns - 1; reply++) {
            boolean horizontal = reply < rows;
            int replyRow = horizontal ? reply : rows;
            int replyColumn = horizontal ? columns : reply - rows + 1;
            if (replyRow == cutRow && replyColumn == cutColumn) {
                continue;
            }
            for (int top = 0, bottom; top < rows; top = bottom) {
                bottom = nextBound(top, cutRow, replyRow, rows);
                for (int left = 0, right; left < columns; left = right) {
                    right = nextBound(left, cutColumn, replyColumn, columns);
                    if (isOdd(flipped, top, left, bottom, right)) {
                        return describe
                                ? new Refutation(
                                        new Cut(horizontal, horizontal ? replyRow : replyColumn),
                                        new Subgrid(top + 1, left + 1, bottom, right))
                                : UNDESCRIBED;
                    }
                }
            }
        }
        return null;
    }

    /** Weighs the piece below row {@code top} and to the right of column {@code left}. */
    private boolean isOdd(@Nullable Subgrid flipped, int top, int left, int bottom, int right) {
        int parity = prefix(top, left) ^ prefix(top, right) ^ prefix(bottom, left) ^ prefix(bottom, right);
        if (flipped != null) {
            int height = Math.min(bottom, flipped.bottom()) - Math.max(top, flipped.top() - 1);
            int width = Math.min(right, flipped.right()) - Math.max(left, flipped.left() - 1);
            parity ^= Math.max(height, 0) & Math.max(width, 0) & 1;
        }
        return parity != 0;
    }

    private static int nextBound(int from, int one, int other, int end) {
        return Math.min(one > from ? one : end, other > from ? other : end);
    }
}
