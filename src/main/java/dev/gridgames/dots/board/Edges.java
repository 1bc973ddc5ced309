package dev.gridgames.dots.board;

import dev.gridgames.bits.Bits;

/**
 * A view of a board's words. A set bit is an UNDRAWN edge. Each row takes {@code stride} words, and the bits past its
 * end are clear.
 *
 * <pre>
 *    +--h[r][c]--+          words: N+1 rows of horizontal edges, M bits each
 *    |           |                 N rows of vertical edges, M+1 bits each
 * v[r][c]     v[r][c+1]            one clear row, so that loops may look ahead
 *    |           |
 *    +-h[r+1][c]-+
 * </pre>
 *
 * An edge is the index of its bit, so edges sort in the order of the input. That fits an int on every legal board. A
 * box has the number of its top edge. Rows and columns count from 0. Only a {@link #copy} or a blank may be changed.
 */
public final class Edges {
    /** Stands for no edge. */
    public static final int NONE = -1;

    /** Stands for every box beyond the border. */
    public static final int OUTSIDE = -1;

    private final int rows;
    private final int columns;
    private final long[] words;
    private final int stride;
    private final int verticals;

    public Edges(int rows, int columns, long[] words) {
        this.rows = rows;
        this.columns = columns;
        this.words = words;
        this.stride = stride(columns);
        this.verticals = (rows + 1) * stride;
    }

    /** Returns a board with every edge drawn. */
    public static Edges blank(int rows, int columns) {
        return new Edges(rows, columns, new long[wordCount(rows, columns)]);
    }

    public static int stride(int columns) {
        return Bits.words(columns + 1);
    }

    public static int wordCount(int rows, int columns) {
        return (2 * rows + 2) * stride(columns);
    }

    public Edges copy() {
        return new Edges(rows, columns, words.clone());
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public long[] words() {
        return words;
    }

    public long word(int index) {
        return words[index];
    }

    public int stride() {
        return stride;
    }

    /** Returns the index of the first word of vertical edges. */
    public int verticals() {
        return verticals;
    }

    /** Returns the undrawn right edges of the boxes whose top edges are this word. Bits past the row are not clear. */
    public long rights(int word) {
        return words[verticals + word] >>> 1 | words[verticals + word + 1] << 63;
    }

    /** Returns the edge that runs right, or else down, from a dot. */
    public int edge(int row, int column, boolean horizontal) {
        return (((horizontal ? 0 : verticals) + row * stride) << 6) + column;
    }

    public boolean isHorizontal(int edge) {
        return edge >>> 6 < verticals;
    }

    /** Returns the row of a box, or of an edge's upper left dot. */
    public int row(int edge) {
        return ((edge >>> 6) - (isHorizontal(edge) ? 0 : verticals)) / stride;
    }

    /** Returns the column of a box, or of an edge's upper left dot. */
    public int column(int edge) {
        return edge % (stride << 6);
    }

    /** Returns the box at a place, or {@link #OUTSIDE}. */
    public int box(int row, int column) {
        return row < 0 || row >= rows || column < 0 || column >= columns ? OUTSIDE : edge(row, column, true);
    }

    /** Returns the box above an edge, or to its left. */
    public int boxBefore(int edge) {
        return isHorizontal(edge) ? box(row(edge) - 1, column(edge)) : box(row(edge), column(edge) - 1);
    }

    /** Returns the box below an edge, or to its right. */
    public int boxAfter(int edge) {
        return box(row(edge), column(edge));
    }

    /** Returns the box on the other side of an edge from this one. */
    public int across(int edge, int box) {
        return boxBefore(edge) ^ boxAfter(edge) ^ box;
    }

    /** Returns one of a box's edges. The sides count clockwise from 0, the top. */
    public int side(int box, int side) {
        // The top and the bottom are even, and the right and the bottom lie one step on.
        int isVertical = -(side & 1);
        int isFar = -((side ^ (side >>> 1)) & 1);
        return box + (isVertical & (verticals << 6)) + (isFar & ((isVertical & 1) | (~isVertical & (stride << 6))));
    }

    /** Returns a bit for each undrawn {@link #side} of a box. */
    public int undrawnSides(int box) {
        int left = box + (verticals << 6);
        return bit(box) | (bit(left + 1) << 1) | (bit(box + (stride << 6)) << 2) | (bit(left) << 3);
    }

    /** Returns the number of a box's undrawn edges, and 0 for the outside. */
    public int degree(int box) {
        return box == OUTSIDE ? 0 : Integer.bitCount(undrawnSides(box));
    }

    /** Returns the number of boxes that drawing an undrawn edge would complete. */
    public int completedBy(int edge) {
        return (degree(boxBefore(edge)) == 1 ? 1 : 0) + (degree(boxAfter(edge)) == 1 ? 1 : 0);
    }

    public boolean isDrawn(int edge) {
        return bit(edge) == 0;
    }

    public void draw(int edge) {
        words[edge >>> 6] &= ~(1L << edge);
    }

    public void erase(int edge) {
        words[edge >>> 6] |= 1L << edge;
    }

    public int undrawnCount() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Returns the undrawn edges in order. */
    public int[] undrawn() {
        int[] edges = new int[undrawnCount()];
        for (int word = 0, count = 0; word < words.length; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                edges[count++] = (word << 6) + Long.numberOfTrailingZeros(bits);
            }
        }
        return edges;
    }

    /** Returns whether some box has three or four undrawn edges. */
    public boolean hasJunction() {
        for (int word = 0; word < verticals - stride; word++) {
            long top = words[word];
            long bottom = words[word + stride];
            long left = words[verticals + word];
            long right = rights(word);
            if (((top & bottom & (left | right)) | (left & right & (top | bottom))) != 0) {
                return true;
            }
        }
        return false;
    }

    private int bit(int edge) {
        return (int) (words[edge >>> 6] >>> edge) & 1;
    }
}
