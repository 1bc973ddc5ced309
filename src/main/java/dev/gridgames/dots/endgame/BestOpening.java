package dev.gridgames.dots.endgame;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Component;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Side;
import org.jspecify.annotations.Nullable;

/**
 * Finds an endgame's best edge: it opens the first of the shortest chains if that keeps the margin, and otherwise the
 * first of the shortest loops. No box is walked twice, and the census often tells it to stop at the first component.
 */
public final class BestOpening {
    /** A side is its place in this clockwise order, and a set of sides is a mask of those. */
    private static final Side[] SIDES = Side.values();

    private static final int TOP = 0;
    private static final int RIGHT = 1;
    private static final int BOTTOM = 2;
    private static final int LEFT = 3;

    private final Board board;
    private final Census census;

    /** The boxes that have been walked, laid out as their top edges are. */
    private final long[] walked;

    private BestOpening(Board board, Census census) {
        this.board = board;
        this.census = census;
        this.walked = new long[board.rows() * board.stride()];
    }

    /** Returns the edge under its usual name, or nothing if every edge is drawn. The census must be the board's. */
    public static @Nullable Edge of(Board board, Census census) {
        BestOpening search = new BestOpening(board, census);
        for (boolean loop = census.chains() == 0; ; loop = true) {
            Edge edge = search.openShortest(loop);
            if (edge != null || loop) {
                return edge;
            }
        }
    }

    /** Returns nothing if that would not keep the margin. Every chain must have been walked before the loops are. */
    private @Nullable Edge openShortest(boolean loop) {
        int least = leastLength(loop);
        boolean leastIsBest = loop || keepsMargin(least);
        int shortest = Integer.MAX_VALUE;
        int bestRow = 0;
        int bestColumn = 0;
        for (int index = 0, row = 0, word = 0; index < walked.length && (shortest > least || !leastIsBest); index++) {
            long starts = loop ? board.word(index + board.stride()) : borderBoxes(row, word);
            while ((starts &= ~walked[index]) != 0 && (shortest > least || !leastIsBest)) {
                int column = (word << 6) + Long.numberOfTrailingZeros(starts);
                int length = walk(row, column, entry(row, column, loop));
                if (length < shortest) {
                    shortest = length;
                    bestRow = row;
                    bestColumn = column;
                }
            }
            if (++word == board.stride()) {
                word = 0;
                row++;
            }
        }
        if (shortest == Integer.MAX_VALUE || !(shortest == least ? leastIsBest : loop || keepsMargin(shortest))) {
            return null;
        }
        int entry = entry(bestRow, bestColumn, loop);
        // A 2-chain is opened in its middle, so that nothing can be handed back.
        int side = loop || shortest == 2 ? exit(bestRow, bestColumn, entry) : entry;
        return board.usualName(new Edge(bestRow + 1, bestColumn + 1, SIDES[side]));
    }

    /** Returns a length that no chain, or no loop, falls short of. */
    private int leastLength(boolean loop) {
        if (loop) {
            return census.fourLoops() > 0 ? 4 : 6;
        }
        return census.oneChains() > 0 ? 1 : census.twoChains() > 0 ? 2 : census.threeChains() > 0 ? 3 : 4;
    }

    /** Short chains always go first, and with no loop there is no other choice. */
    private boolean keepsMargin(int chainLength) {
        if (chainLength <= 2 || census.loops() == 0) {
            return true;
        }
        return ClosedForm.marginForOpening(new Component(false, chainLength), census) == ClosedForm.margin(census);
    }

    /** Returns the boxes of one word that have an undrawn edge on the border. */
    private long borderBoxes(int row, int word) {
        int index = row * board.stride() + word;
        int lastColumn = board.columns() - 1;
        return (row == 0 ? board.word(index) : 0)
                | (row == board.rows() - 1 ? board.word(index + board.stride()) : 0)
                | (word == 0 ? board.word(board.verticals() + index) & 1 : 0)
                | (word == lastColumn >>> 6 ? board.rights(index) & (1L << lastColumn) : 0);
    }

    /** A loop's first box in reading order is a top left corner, and a chain's is entered from outside. */
    private int entry(int row, int column, boolean loop) {
        int onBorder = (row == 0 ? 1 << TOP : 0)
                | (column == board.columns() - 1 ? 1 << RIGHT : 0)
                | (row == board.rows() - 1 ? 1 << BOTTOM : 0)
                | (column == 0 ? 1 << LEFT : 0);
        return loop ? RIGHT : Integer.numberOfTrailingZeros(undrawnSides(row, column) & onBorder);
    }

    /** Marks the boxes of a component, and returns their number. */
    private int walk(int firstRow, int firstColumn, int entry) {
        int length = 0;
        int row = firstRow;
        int column = firstColumn;
        int from = entry;
        do {
            walked[row * board.stride() + (column >>> 6)] |= 1L << column;
            length++;
            int exit = exit(row, column, from);
            row += SIDES[exit].rowStep();
            column += SIDES[exit].columnStep();
            from = (exit + 2) & 3;
        } while (board.contains(row + 1, column + 1) && ((row ^ firstRow) | (column ^ firstColumn)) != 0);
        return length;
    }

    private int exit(int row, int column, int from) {
        return Integer.numberOfTrailingZeros(undrawnSides(row, column) & ~(1 << from));
    }

    private int undrawnSides(int row, int column) {
        int index = row * board.stride() + (column >>> 6);
        return (bit(board.word(index), column) << TOP)
                | (bit(board.rights(index), column) << RIGHT)
                | (bit(board.word(index + board.stride()), column) << BOTTOM)
                | (bit(board.word(board.verticals() + index), column) << LEFT);
    }

    private static int bit(long word, int column) {
        return (int) (word >>> column) & 1;
    }
}
