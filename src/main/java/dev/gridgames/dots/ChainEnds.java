package dev.gridgames.dots;

/**
 * Counts an endgame's chains, and those of one to three boxes, by whole words. An <em>end</em> is a box with one
 * undrawn edge on the border. Only a 1-chain has no ends, a 2-chain is two linked ends, and a 3-chain has a middle
 * box that is linked to two ends. All of these lie within two boxes of the border, so no other word is read.
 */
final class ChainEnds {
    private final Board board;
    private final int lastWord;
    private final long lastColumn;
    private final int chains;
    private int ends;
    private int endsOfTwos;
    private int threes;

    ChainEnds(Board board) {
        this.board = board;
        this.lastWord = board.columns() - 1 >>> 6;
        this.lastColumn = 1L << board.columns() - 1;
        this.chains = borderEdges() / 2;
        int rows = board.rows();
        for (int word = 0; word <= lastWord; word++) {
            boolean isOuter = word == 0 || word >= lastWord - 1;
            int skipFrom = isOuter ? rows : Math.min(2, rows);
            countStrip(word, 0, skipFrom);
            if (skipFrom < rows) {
                countStrip(word, Math.max(skipFrom, rows - 2), rows);
            }
        }
    }

    int chains() {
        return chains;
    }

    int ones() {
        return chains - ends / 2;
    }

    int twos() {
        return endsOfTwos / 2;
    }

    int threes() {
        return threes;
    }

    private void countStrip(int word, int fromRow, int toRow) {
        long[] words = board.words;
        long boxes = word == lastWord ? 2 * lastColumn - 1 : -1;
        long above = fromRow == 0 ? 0 : ends(fromRow - 1, word);
        long here = ends(fromRow, word);
        for (int row = fromRow; row < toRow; row++) {
            int index = row * board.stride + word;
            long below = row + 1 == board.rows() ? 0 : ends(row + 1, word);
            long toTheLeft = here << 1 | (word == 0 ? 0 : ends(row, word - 1) >>> 63);
            long toTheRight = here >>> 1 | (word == lastWord ? 0 : ends(row, word + 1) << 63);
            long up = words[index] & above;
            long down = words[index + board.stride] & below;
            long left = words[board.verticals + index] & toTheLeft & boxes;
            long right = board.rights(index) & toTheRight;
            ends += Long.bitCount(here);
            endsOfTwos += Long.bitCount(here & (up | down | left | right));
            // No box has three undrawn edges, so "some but an even number" means two.
            threes += Long.bitCount((up | down | left) & ~(up ^ down ^ left ^ right));
            above = here;
            here = below;
        }
    }

    /** Returns the boxes of a word with exactly one undrawn edge on the border. */
    private long ends(int row, int word) {
        int index = row * board.stride + word;
        long top = row == 0 ? board.words[index] : 0;
        long bottom = row + 1 == board.rows() ? board.words[index + board.stride] : 0;
        long left = word == 0 ? board.words[board.verticals + index] & 1 : 0;
        long right = word == lastWord ? board.rights(index) & lastColumn : 0;
        return top ^ bottom ^ left ^ right;
    }

    private int borderEdges() {
        long[] words = board.words;
        int count = 0;
        for (int word = 0; word <= lastWord; word++) {
            count += Long.bitCount(words[word]) + Long.bitCount(words[board.verticals - board.stride + word]);
        }
        for (int row = board.verticals; row < words.length; row += board.stride) {
            count += (int) (words[row] & 1) + (int) (words[row + board.stride - 1] >>> board.columns() & 1);
        }
        return count;
    }
}
