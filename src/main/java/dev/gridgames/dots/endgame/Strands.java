package dev.gridgames.dots.endgame;

import dev.gridgames.dots.board.Edges;

/**
 * Finds an endgame's loops in one sweep down the rows, touching only the boxes where a path turns.
 *
 * <p>Above the sweep, each unfinished path is a strand with two ends. {@code mate[c]} is the other end of the strand
 * that hangs down column c (from 1): a column, or {@code OUTSIDE} the board. An empty column is its own mate. A
 * horizontal stretch from column a to column b then always does the same: it joins the mate of a to the mate of b. If
 * a and b were each other's mates, it closes a loop. Loops of four are counted by whole words and never enter.
 *
 * <p>Here each {@code o} is a box and each line an undrawn edge. A stretch is a run of {@code -}, and 0 is outside.
 *
 * <pre>
 *   column  1 2 3 4    stretch   mate[1..4]
 *                 |              1 2 3 0      a strand enters column 4 from the top
 *   row 1   o-o-o o    1 to 3    3 2 1 0      an arch: two empty columns become each other's mates
 *           |   | |
 *   row 2   o o-o o-   2 to 3    2 1 3 0      the end in column 3 moves to column 2
 *           | |        4 to 5    2 1 3 4      both mates are outside, so a chain is complete
 *   row 3   o-o        1 to 2    1 2 3 4      1 and 2 were each other's mates, so a loop closes
 * </pre>
 */
final class Strands {
    /** The column that stands for everything beyond the border. */
    static final int OUTSIDE = 0;

    private final int[] mate;
    private int fourLoops;
    private int longerLoops;

    Strands(int columns) {
        this.mate = new int[columns + 2];
    }

    /**
     * Counts an endgame's loops. The sweep starts at the first row that may hold the top of a loop longer than four: an
     * arch, a stretch that turns down at both ends. Every other strand that reaches that row comes from outside.
     */
    static Strands count(Edges board) {
        int count = 0;
        // No loop starts in the last row.
        for (int word = 0; word < board.verticals() - 2 * board.stride(); word++) {
            long squares = squaresBelow(board, word);
            long links = board.word(board.verticals() + word) & ~squares;
            if (mayHoldArch(links, downLeftOfLinks(board, word))) {
                int row = word / board.stride();
                for (int again = row * board.stride(); again < word; again++) {
                    count -= Long.bitCount(squaresBelow(board, again));
                }
                Strands strands = new Strands(board.columns());
                strands.fourLoops = count;
                strands.sweep(board, row);
                return strands;
            }
            count += Long.bitCount(squares);
        }
        Strands none = new Strands(0);
        none.fourLoops = count;
        return none;
    }

    int fourLoops() {
        return fourLoops;
    }

    int loops() {
        return fourLoops + longerLoops;
    }

    /**
     * Returns a bit for each stretch that turns the same way at both ends. {@code turns} holds the vertical edges whose
     * left box turns that way. The carry runs along each stretch that starts with a turn, to just past its end.
     */
    static long turningTwice(long links, long turns) {
        return (links + (links & turns)) & ~links & turns;
    }

    /** A stretch that turns down and leaves the word may be an arch too. */
    private static boolean mayHoldArch(long links, long downs) {
        long starts = links & downs;
        return starts != 0 && (turningTwice(links, downs) != 0 || (links & ~(links + starts)) < 0);
    }

    /** Starts a word of columns: those that the mask holds have a strand from outside, and the others are empty. */
    void enter(long entering, int base) {
        for (int box = Math.min(Long.SIZE, mate.length - 2 - base) - 1; box >= 0; box--) {
            int empty = ((int) (entering >>> box) & 1) - 1;
            mate[base + box + 1] = (base + box + 1) & empty;
        }
    }

    private void sweep(Edges board, int firstRow) {
        int stride = board.stride();
        for (int word = 0; word < stride; word++) {
            enter(board.word(firstRow * stride + word), word << 6);
        }
        long[] squaresAbove = new long[stride];
        int wordInRow = 0;
        int count = 0;
        int end = board.verticals() - stride;
        for (int word = firstRow * stride; word < end; word++) {
            long squares = squaresBelow(board, word);
            long links = board.word(board.verticals() + word) & ~(squares | squaresAbove[wordInRow]);
            count += Long.bitCount(squares);
            squaresAbove[wordInRow] = squares;
            if (links != 0) {
                joinStretches(links, wordInRow << 6);
            }
            if (++wordInRow == stride) {
                wordInRow = 0;
            }
        }
        fourLoops += count;
    }

    /** Returns the dots under a word of boxes whose four edges are all undrawn. */
    private static long squaresBelow(Edges board, int word) {
        int below = word + board.stride();
        return board.word(board.verticals() + word)
                & board.word(board.verticals() + below)
                & board.word(below)
                & downLeftOfLinks(board, word);
    }

    /** Returns the vertical edges of a word whose left box is open at the bottom. */
    private static long downLeftOfLinks(Edges board, int word) {
        int below = word + board.stride();
        return (board.word(below) << 1) | (board.word(below - 1) >>> 63);
    }

    /** Bit j of the links joins column base + j to the next. A stretch that crosses words is joined in parts. */
    private void joinStretches(long links, int base) {
        clearBorders();
        long firsts = links & ~(links << 1);
        long lasts = links & ~(links >>> 1);
        for (; firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
            join(base + Long.numberOfTrailingZeros(firsts), base + Long.numberOfTrailingZeros(lasts) + 1);
        }
    }

    /** Joins the stretches of several rows, which lie side by side in a word as {@link NarrowCensus} lays them. */
    void joinBand(long links, long leftBorder, long rightBorder) {
        long firsts = links & (~(links << 1) | leftBorder);
        long lasts = links & (~(links >>> 1) | rightBorder);
        for (; firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
            int first = Long.numberOfTrailingZeros(firsts);
            int left = Long.numberOfLeadingZeros(leftBorder << (Long.SIZE - 1 - first));
            clearBorders();
            int right = left + Long.numberOfTrailingZeros(lasts) - first + 1;
            join(left, right);
        }
    }

    /** The places to the left and right of the board lead outside, whatever a join has written there. */
    private void clearBorders() {
        mate[OUTSIDE] = OUTSIDE;
        mate[mate.length - 1] = OUTSIDE;
    }

    private void join(int left, int right) {
        int leftMate = mate[left];
        int rightMate = mate[right];
        mate[left] = left;
        mate[right] = right;
        if (leftMate == right) {
            longerLoops++;
        } else {
            mate[leftMate] = rightMate;
            mate[rightMate] = leftMate;
        }
    }
}
