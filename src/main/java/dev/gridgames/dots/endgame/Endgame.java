package dev.gridgames.dots.endgame;

import dev.gridgames.RefusedException;
import dev.gridgames.bits.Bits;
import dev.gridgames.dots.board.Edges;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tests that every box has 0 or 2 undrawn edges, and takes the {@link Census}, 64 boxes at a time. */
public final class Endgame {
    private Endgame() {}

    /** Returns whether the board is an endgame. */
    public static boolean holds(Edges board) {
        return tryOpenBoxes(board) >= 0;
    }

    /** Refuses a board that is no endgame. */
    public static void require(Edges board) {
        if (!holds(board)) {
            throw refusal(board);
        }
    }

    /** Counts an endgame, and refuses any other board. */
    public static Census census(Edges board) {
        Census census = tryCensus(board);
        if (census == null) {
            throw refusal(board);
        }
        return census;
    }

    /** Counts an endgame, and returns nothing for any other board. This is quicker than asking first which it is. */
    public static @Nullable Census tryCensus(Edges board) {
        return tryWithCensus(board, Function.identity());
    }

    /** Hands an endgame's census to a function, so that it need never reach the heap. */
    public static <T> @Nullable T tryWithCensus(Edges board, Function<Census, T> then) {
        if (board.columns() <= NarrowCensus.MAX_COLUMNS) {
            return NarrowCensus.tryWith(board.rows(), board.columns(), board.words(), then);
        }
        int boxes = tryOpenBoxes(board);
        return boxes < 0 ? null : then.apply(wideCensus(board, boxes));
    }

    private static Census wideCensus(Edges board, int boxes) {
        ChainEnds ends = new ChainEnds(board);
        Strands strands = Strands.count(board);
        return new Census(
                boxes, ends.chains(), ends.ones(), ends.twos(), ends.threes(), strands.loops(), strands.fourLoops());
    }

    /**
     * Returns the number of boxes still to be won. On a board that is no endgame it returns a negative number: the
     * complement of the first offending box.
     */
    private static int tryOpenBoxes(Edges board) {
        long[] words = board.words();
        int stride = board.stride();
        long lastBoxes = Bits.before(board.columns(), stride - 1);
        int count = 0;
        int rowEnd = stride - 1;
        for (int word = 0; word < board.verticals() - stride; word++) {
            long boxes = -1;
            if (word == rowEnd) {
                boxes = lastBoxes;
                rowEnd += stride;
            }
            long top = words[word];
            long bottom = words[word + stride];
            long left = words[board.verticals() + word] & boxes;
            long right = board.rights(word) & boxes;
            long wrong = NarrowCensus.wrongBoxes(top, bottom, left, right);
            if (wrong != 0) {
                return ~((word << 6) + Long.numberOfTrailingZeros(wrong));
            }
            count += Long.bitCount(top | bottom | left);
        }
        return count;
    }

    /** Names the first offending box of a board that is no endgame. */
    public static RefusedException refusal(Edges board) {
        int box = ~tryOpenBoxes(board);
        int undrawn = board.degree(box);
        return new RefusedException("found " + undrawn + (undrawn == 1 ? " undrawn edge" : " undrawn edges")
                + " on the box at row " + (board.row(box) + 1) + ", column " + (board.column(box) + 1)
                + ", expected 0 or 2 as in an endgame");
    }
}
