package dev.gridgames.dots;

import org.jspecify.annotations.Nullable;

/**
 * Finds an endgame's loops in one sweep down the rows, touching only the boxes where a path turns.
 *
 * <p>Above the sweep, each unfinished path is a strand with two ends. {@code mate[c]} is the other end of the strand
 * that hangs down column c (from 1): a column, or {@code OUTSIDE} the board. An empty column is its own mate. A
 * horizontal stretch from column a to column b then always does the same: it joins the mate of a to the mate of b. If
 * a and b were each other's mates, it closes a loop. Loops of four are counted by whole words and never enter.
 */
final class Strands {
    static final int OUTSIDE = 0;

    private final int[] mate;
    private final @Nullable StrandLengths lengths;
    private int fourLoops;
    private int longerLoops;

    private Strands(Board board, @Nullable StrandLengths lengths) {
        this.mate = new int[board.columns() + 2];
        this.lengths = lengths;
        for (int box = 0; box < board.columns(); box++) {
            int entered = (int) (board.words[box >>> 6] >>> box) & 1;
            mate[box + 1] = box + 1 & entered - 1;
        }
        sweep(board);
    }

    /** Counts an endgame's loops. */
    static Strands count(Board board) {
        return new Strands(board, null);
    }

    /** Measures every component of an endgame. */
    static void measure(Board board, StrandLengths lengths) {
        new Strands(board, lengths).leaveAtBottom(board, lengths);
    }

    int fourLoops() {
        return fourLoops;
    }

    int loops() {
        return fourLoops + longerLoops;
    }

    private void sweep(Board board) {
        long[] words = board.words;
        int stride = board.stride;
        long[] squaresAbove = new long[stride];
        int row = 0;
        int wordInRow = 0;
        for (int below = stride; below < board.verticals; below++) {
            int vertical = below - stride + board.verticals;
            long bottoms = words[below];
            // The dots under this row whose four edges are all undrawn.
            long squares =
                    words[vertical] & words[vertical + stride] & bottoms & (bottoms << 1 | words[below - 1] >>> 63);
            fourLoops += Long.bitCount(squares);
            long links = words[vertical] & ~(squares | squaresAbove[wordInRow]);
            squaresAbove[wordInRow] = squares;
            joinStretches(links, wordInRow << 6, row);
            if (++wordInRow == stride) {
                wordInRow = 0;
                row++;
            }
        }
    }

    /** Bit j of the links joins column base + j to the next. A stretch that crosses words is joined in parts. */
    private void joinStretches(long links, int base, int row) {
        mate[OUTSIDE] = OUTSIDE;
        mate[mate.length - 1] = OUTSIDE;
        long firsts = links & ~(links << 1);
        long lasts = links & ~(links >>> 1);
        while (firsts != 0) {
            int left = base + Long.numberOfTrailingZeros(firsts);
            int right = base + Long.numberOfTrailingZeros(lasts) + 1;
            join(left, right, right - left, row);
            firsts &= firsts - 1;
            lasts &= lasts - 1;
        }
    }

    private void join(int left, int right, int edges, int row) {
        int leftMate = mate[left];
        int rightMate = mate[right];
        if (lengths != null) {
            lengths.join(left, leftMate, right, rightMate, edges, row);
        }
        mate[left] = left;
        mate[right] = right;
        if (leftMate == right) {
            longerLoops++;
        } else {
            mate[leftMate] = rightMate;
            mate[rightMate] = leftMate;
        }
    }

    private void leaveAtBottom(Board board, StrandLengths lengths) {
        for (int word = 0; word < board.stride; word++) {
            for (long exits = board.words[board.verticals - board.stride + word]; exits != 0; exits &= exits - 1) {
                mate[OUTSIDE] = OUTSIDE;
                join(OUTSIDE, (word << 6) + Long.numberOfTrailingZeros(exits) + 1, 1, board.rows() - 1);
            }
        }
        lengths.loops.add(4, fourLoops);
    }
}
