package dev.gridgames.dots.endgame;

import static dev.gridgames.dots.endgame.Strands.OUTSIDE;

import dev.gridgames.dots.board.Edges;

/**
 * Measures an endgame's chains and loops, by following the {@link Strands strands} down the rows with their lengths.
 *
 * <p>The shortest components run round a <i>lone</i> dot, one whose edges are all undrawn: a 4-loop inside the board, a
 * 2-chain on its border, and a 1-chain at a corner. They are counted by whole words, and never enter the sweep.
 *
 * <p>Each column holds one word, so that a join is two loads and four stores:
 *
 * <pre>
 *  63           32 31       24 23       0
 * +---------------+-----------+----------+
 * |     edges     | occupied  |   mate   |     An empty column is its own mate, and the rest is 0.
 * +---------------+-----------+----------+
 * </pre>
 *
 * The edges are those of the column's strand, less the row of each end. So running down a column takes no work.
 */
public final class Decomposition {
    private static final int OCCUPIED_SHIFT = 24;
    private static final int MATE_MASK = (1 << OCCUPIED_SHIFT) - 1;

    private final Lengths chains;
    private final Lengths loops;
    private final long[] columns;

    private Decomposition(Edges board) {
        // Lone dots are counted on any board, so there must be room for a 4-loop.
        int longest = Math.max(4, board.rows() * board.columns());
        chains = new Lengths(longest);
        loops = new Lengths(longest);
        columns = new long[board.columns() + 2];
    }

    /** Takes an endgame apart, and refuses any other board. */
    public static Decomposition of(Edges board) {
        Endgame.require(board);
        Decomposition parts = new Decomposition(board);
        parts.sweep(board);
        return parts;
    }

    public Lengths chains() {
        return chains;
    }

    public Lengths loops() {
        return loops;
    }

    private void sweep(Edges board) {
        int stride = board.stride();
        int lastRow = board.rows() - 1;
        // The lone dots along the top of the row in hand.
        long[] above = new long[stride + 1];
        for (int word = stride - 1; word >= 0; word--) {
            above[word] = loneOnBorder(board, 0, 0, word);
            enter(board.word(word) & ~besideDots(above, word), word << 6);
        }
        int inside = 0;
        int onSides = 0;
        for (int index = 0, row = 0, word = 0; row <= lastRow; index++) {
            long links = board.word(board.verticals() + index);
            long sides = sides(board, word);
            long below = links & board.word(board.verticals() + stride + index) & across(board, index + stride, sides);
            inside += Long.bitCount(below & ~sides);
            onSides += (int) (below & sides & 1) + Long.signum((below & sides) >>> 1);
            if (row == lastRow) {
                below = loneOnBorder(board, row + 1, row, word);
            }
            links &= ~(above[word] | below);
            above[word] = below;
            if (links != 0) {
                joinStretches(links, word << 6, row);
            }
            if (++word == stride) {
                word = 0;
                row++;
            }
        }
        loops.addShort(4, inside);
        chains.addShort(2, onSides);
        for (int word = 0; word < stride; word++) {
            long exits = board.word(board.rows() * stride + word) & ~besideDots(above, word);
            for (; exits != 0; exits &= exits - 1) {
                clearBorders(lastRow);
                join(OUTSIDE, (word << 6) + Long.numberOfTrailingZeros(exits) + 1, 1, lastRow);
            }
        }
    }

    /** Counts and returns a word of the lone dots on the top or bottom border, which runs beside this row of boxes. */
    private long loneOnBorder(Edges board, int dotRow, int row, int word) {
        long sides = sides(board, word);
        long lone = board.word(board.verticals() + row * board.stride() + word)
                & across(board, dotRow * board.stride() + word, sides);
        chains.addShort(1, Long.bitCount(lone & sides));
        chains.addShort(2, Long.bitCount(lone & ~sides));
        return lone;
    }

    /** Returns the dots of a word that lie on the left or right border. */
    private static long sides(Edges board, int word) {
        return (word == 0 ? 1 : 0) | (word == board.stride() - 1 ? 1L << board.columns() : 0);
    }

    /** Returns the dots of a word whose horizontal edges are all undrawn: two, or one on the sides. */
    private static long across(Edges board, int index, long sides) {
        long rights = board.word(index);
        long lefts = (rights << 1) | (board.word(Math.max(0, index - 1)) >>> 63 & ~sides);
        return (lefts & rights) | ((lefts | rights) & sides);
    }

    /** Returns the horizontal edges of a word that end at one of these dots. */
    private static long besideDots(long[] dots, int word) {
        return dots[word] | (dots[word] >>> 1) | (dots[word + 1] << 63);
    }

    /** Starts a word of columns. A strand that comes in at the top has crossed one edge. */
    private void enter(long entering, int base) {
        for (int box = Math.min(Long.SIZE, columns.length - 2 - base) - 1; box >= 0; box--) {
            long occupied = -((entering >>> box) & 1);
            columns[base + box + 1] = ((strand(1) | OUTSIDE) & occupied) | ((base + box + 1) & ~occupied);
        }
    }

    /** The places beside the board lead outside. A stretch starts no end there, so they give its row back. */
    private void clearBorders(int row) {
        columns[OUTSIDE] = ((long) row << Integer.SIZE) | OUTSIDE;
        columns[columns.length - 1] = columns[OUTSIDE];
    }

    private void joinStretches(long links, int base, int row) {
        clearBorders(row);
        long firsts = links & ~(links << 1);
        long lasts = links & ~(links >>> 1);
        for (; firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
            int left = base + Long.numberOfTrailingZeros(firsts);
            int right = base + Long.numberOfTrailingZeros(lasts) + 1;
            join(left, right, right - left, row);
        }
    }

    private void join(int left, int right, int edges, int row) {
        long one = columns[left];
        long other = columns[right];
        int leftMate = (int) one & MATE_MASK;
        int rightMate = (int) other & MATE_MASK;
        columns[left] = left;
        columns[right] = right;
        if (leftMate == right) {
            loops.add(edges(one) + 2 * row + edges);
            return;
        }
        // An end that is used up adds its row, and an empty column becomes an end and takes its row away.
        int usedUp = (int) (one + other) >>> OCCUPIED_SHIFT;
        int joined = edges(one + other) + 2 * row * (usedUp - 1) + edges;
        if ((leftMate | rightMate) == OUTSIDE) {
            chains.add(joined - 1);
        } else {
            columns[leftMate] = strand(joined) | rightMate;
            columns[rightMate] = strand(joined) | leftMate;
        }
    }

    private static long strand(int edges) {
        return ((long) edges << Integer.SIZE) | (1 << OCCUPIED_SHIFT);
    }

    private static int edges(long column) {
        return (int) (column >> Integer.SIZE);
    }
}
