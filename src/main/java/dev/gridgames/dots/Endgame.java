package dev.gridgames.dots;

import dev.gridgames.RefusedException;
import dev.gridgames.bits.Bits;

/** The test that every box has 0 or 2 undrawn edges, 64 boxes at a time. */
public final class Endgame {
    private Endgame() {}

    /** Returns the number of boxes still to be won, or refuses a board that is no endgame. */
    public static int openBoxes(Board board) {
        int count = tryOpenBoxes(board);
        if (count < 0) {
            throw refusal(board);
        }
        return count;
    }

    /**
     * Returns the number of boxes still to be won. On a board that is no endgame it returns a negative number: the
     * complement of the first offending box's index in reading order.
     */
    public static int tryOpenBoxes(Board board) {
        long[] words = board.words;
        int stride = board.stride;
        long lastBoxes = Bits.before(board.columns(), stride - 1);
        int count = 0;
        int rowEnd = stride - 1;
        for (int word = 0; word < board.verticals - stride; word++) {
            long boxes = -1;
            if (word == rowEnd) {
                boxes = lastBoxes;
                rowEnd += stride;
            }
            long top = words[word];
            long bottom = words[word + stride];
            long left = words[board.verticals + word] & boxes;
            long right = board.rights(word) & boxes;
            long wrong = wrongBoxes(top, bottom, left, right);
            if (wrong != 0) {
                return ~(word / stride * board.columns() + word % stride * 64 + Long.numberOfTrailingZeros(wrong));
            }
            count += Long.bitCount(top | bottom | left);
        }
        return count;
    }

    /** Returns the boxes with 1, 3 or 4 undrawn edges, given a word of the undrawn edges on each side. */
    public static long wrongBoxes(long top, long bottom, long left, long right) {
        return (top ^ bottom ^ left ^ right) | (top & bottom & left);
    }

    /** Returns whether the board is an endgame. */
    public static boolean holds(Board board) {
        return tryOpenBoxes(board) >= 0;
    }

    /** Names the first offending box of a board that is no endgame. */
    public static RefusedException refusal(Board board) {
        int box = ~tryOpenBoxes(board);
        int row = box / board.columns() + 1;
        int column = box % board.columns() + 1;
        int undrawn = board.undrawnSides(row, column);
        return new RefusedException("found " + undrawn + (undrawn == 1 ? " undrawn edge" : " undrawn edges")
                + " on the box at row " + row + ", column " + column + ", expected 0 or 2 as in an endgame");
    }
}
