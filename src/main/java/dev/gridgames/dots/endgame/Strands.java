package dev.gridgames.dots.endgame;

import dev.gridgames.dots.Board;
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

    private final Board board;
    private final @Nullable StrandLengths lengths;
    private final int[] mate;
    private int fourLoops;
    private int longerLoops;

    private Strands(Board board, @Nullable StrandLengths lengths) {
        this.board = board;
        this.lengths = lengths;
        this.mate = new int[board.columns() + 2];
    }

    /** Counts an endgame's loops. */
    static Strands count(Board board) {
        Strands strands = new Strands(board, null);
        int row = strands.skipToFirstArch();
        if (row < board.rows()) {
            strands.sweepFrom(row);
        }
        return strands;
    }

    /** Measures an endgame's components, apart from the loops of four, whose number it returns. */
    static int measure(Board board, StrandLengths lengths) {
        Strands strands = new Strands(board, lengths);
        strands.sweepFrom(0);
        strands.leaveAtBottom();
        return strands.fourLoops;
    }

    int fourLoops() {
        return fourLoops;
    }

    int loops() {
        return fourLoops + longerLoops;
    }

    /**
     * Counts the loops of four above the first row that may hold the top of a longer loop: an arch, a stretch that
     * turns down at both ends. Returns that row. Every other strand that reaches it comes from outside.
     */
    private int skipToFirstArch() {
        int count = 0;
        // No loop starts in the last row.
        for (int word = 0; word < board.verticals() - 2 * board.stride(); word++) {
            long squares = squaresBelow(word);
            long links = board.word(board.verticals() + word) & ~squares;
            long downs = downLeftOfLinks(word);
            // The carry runs along each stretch that starts with a turn down, to just past its end or out of the word.
            long carried = links + (links & downs);
            if ((carried & ~links & downs) != 0 || (links & ~carried) < 0) {
                int row = word / board.stride();
                for (int again = row * board.stride(); again < word; again++) {
                    count -= Long.bitCount(squaresBelow(again));
                }
                fourLoops = count;
                return row;
            }
            count += Long.bitCount(squares);
        }
        fourLoops = count;
        return board.rows();
    }

    private void sweepFrom(int firstRow) {
        int stride = board.stride();
        long entering = 0;
        for (int box = 0; box < board.columns(); box++, entering >>>= 1) {
            if ((box & 63) == 0) {
                entering = board.word(firstRow * stride + (box >>> 6));
            }
            mate[box + 1] = box + 1 & ((int) entering & 1) - 1;
        }
        long[] squaresAbove = new long[stride];
        int row = firstRow;
        int wordInRow = 0;
        int count = 0;
        int end = board.verticals() - stride;
        for (int word = firstRow * stride; word < end; word++) {
            long squares = squaresBelow(word);
            long links = board.word(board.verticals() + word) & ~(squares | squaresAbove[wordInRow]);
            count += Long.bitCount(squares);
            squaresAbove[wordInRow] = squares;
            if (links != 0) {
                joinStretches(links, wordInRow << 6, row);
            }
            if (++wordInRow == stride) {
                wordInRow = 0;
                row++;
            }
        }
        fourLoops += count;
    }

    /** Returns the dots under a word of boxes whose four edges are all undrawn. */
    private long squaresBelow(int word) {
        int below = word + board.stride();
        return board.word(board.verticals() + word)
                & board.word(board.verticals() + below)
                & board.word(below)
                & downLeftOfLinks(word);
    }

    /** Returns the vertical edges of a word whose left box is open at the bottom. */
    private long downLeftOfLinks(int word) {
        int below = word + board.stride();
        return board.word(below) << 1 | board.word(below - 1) >>> 63;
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

    private void leaveAtBottom() {
        for (int word = 0; word < board.stride(); word++) {
            for (long exits = board.word(board.verticals() - board.stride() + word); exits != 0; exits &= exits - 1) {
                mate[OUTSIDE] = OUTSIDE;
                join(OUTSIDE, (word << 6) + Long.numberOfTrailingZeros(exits) + 1, 1, board.rows() - 1);
            }
        }
    }
}
