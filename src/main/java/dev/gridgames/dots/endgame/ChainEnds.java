package dev.gridgames.dots.endgame;

import dev.gridgames.dots.board.Edges;

/**
 * Counts a wide endgame's chains, and those of one to three boxes, by whole words. An <em>end</em> is a box with one
 * undrawn edge on the border. A 1-chain is a box with two, a 2-chain is two linked ends, and a 3-chain has a middle
 * box that is linked to two ends. All of these lie within two boxes of the border, so no other word is read.
 */
final class ChainEnds {
    private final Edges board;
    private final int lastWord;
    private final int borderEdges;
    private int ones;
    private int twos;
    private int threes;

    ChainEnds(Edges board) {
        int rows = board.rows();
        this.board = board;
        this.lastWord = (board.columns() - 1) >>> 6;
        int edges = 0;
        for (int start = board.verticals();
                start < board.verticals() + rows * board.stride();
                start += board.stride()) {
            edges += (int) ((board.word(start) & 1) + (board.word(start + board.stride() - 1) >>> board.columns()));
        }
        for (int word = 0; word <= lastWord; word++) {
            edges += Long.bitCount(board.word(word)) + Long.bitCount(board.word(rows * board.stride() + word));
            // Only a box in the first or last row touches two borders.
            ones += onesIn(0, word) + (rows == 1 ? 0 : onesIn(rows - 1, word));
            if (word == 0 || word >= lastWord - 1 || rows <= 4) {
                countStrip(word, 0, rows);
            } else {
                countStrip(word, 0, 2);
                countStrip(word, rows - 2, rows);
            }
        }
        borderEdges = edges;
    }

    int chains() {
        return borderEdges / 2;
    }

    int ones() {
        return ones;
    }

    int twos() {
        return twos;
    }

    int threes() {
        return threes;
    }

    /** Goes down one word of each row. */
    private void countStrip(int word, int fromRow, int toRow) {
        long up = fromRow == 0 ? 0 : board.word(fromRow * board.stride() + word) & ends(fromRow - 1, word);
        long here = ends(fromRow, word);
        int twoCount = 0;
        for (int row = fromRow, index = row * board.stride() + word; row < toRow; row++, index += board.stride()) {
            long below = row + 1 == board.rows() ? 0 : ends(row + 1, word);
            long bottoms = board.word(index + board.stride());
            long lefts = board.word(board.verticals() + index);
            // With `up`, the boxes that are linked to an end in each direction.
            long down = bottoms & below;
            long left = lefts & (here << 1);
            long right = (lefts & here) >>> 1;
            if (word > 0) {
                left |= lefts & (ends(row, word - 1) >>> 63);
            }
            if (word < lastWord) {
                right |= (board.word(board.verticals() + index + 1) & ends(row, word + 1)) << 63;
            }
            twoCount += Long.bitCount(here & (up | left));
            long middles = (up & down) | (left & right) | ((up | down) & (left | right));
            if (middles != 0) {
                threes += Long.bitCount(middles);
            }
            up = bottoms & here;
            here = below;
        }
        twos += twoCount;
    }

    private long ends(int row, int word) {
        return top(row, word) ^ bottom(row, word) ^ left(row, word) ^ right(row, word);
    }

    private int onesIn(int row, int word) {
        return Long.bitCount((top(row, word) | bottom(row, word) | left(row, word)) & ~ends(row, word));
    }

    // The boxes of a word that have an undrawn edge on each border.

    private long top(int row, int word) {
        return row == 0 ? board.word(word) : 0;
    }

    private long bottom(int row, int word) {
        return row + 1 == board.rows() ? board.word(board.verticals() - board.stride() + word) : 0;
    }

    private long left(int row, int word) {
        return word == 0 ? board.word(board.verticals() + row * board.stride()) & 1 : 0;
    }

    private long right(int row, int word) {
        int rowEnd = board.verticals() + (row + 1) * board.stride() - 1;
        return word == lastWord ? board.word(rowEnd) >>> board.columns() << (board.columns() - 1) : 0;
    }
}
