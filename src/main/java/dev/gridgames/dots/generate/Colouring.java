package dev.gridgames.dots.generate;

import dev.gridgames.bits.Bits;
import dev.gridgames.dots.board.Edges;
import java.util.random.RandomGenerator;

/**
 * A two-colouring of the dots, counted from 0. Leaving an edge undrawn where its dots differ gives an endgame exactly
 * when no 2x2 block of dots is a checkerboard.
 */
public final class Colouring {
    private static final int SPECKS_AT_ONCE = 256;

    private final int rows;
    private final int columns;
    private final int stride;
    private final long[] words;

    public Colouring(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        this.stride = Edges.stride(columns);
        this.words = new long[(rows + 1) * stride + 1];
    }

    public Colouring mostStates() {
        for (int row = 0; row <= rows; row += 2) {
            for (int column = 0; column <= columns; column += 2) {
                paint(row, column, 1, 1);
            }
        }
        return this;
    }

    /** Scatters islands that do not touch: bars on the border make long chains, and specks inside make small loops. */
    public Colouring contested(RandomGenerator random) {
        for (int tries = 2 * (rows + columns); tries > 0; tries--) {
            int length = random.nextInt(2, 5);
            if (random.nextBoolean()) {
                tryIsland(random.nextInt(2) * rows, random.nextInt(columns + 1), 1, length, true);
            } else {
                tryIsland(random.nextInt(rows + 1), random.nextInt(2) * columns, length, 1, true);
            }
        }
        for (int tries = rows * columns / 2; tries > 0; tries -= SPECKS_AT_ONCE) {
            trySpecks(Math.min(tries, SPECKS_AT_ONCE), random);
        }
        return this;
    }

    /** Splits every other row into a bar from the left border, a chain, and an island, a loop. */
    public Colouring manyLengths(RandomGenerator random) {
        int splits = Math.max(1, columns - 2);
        int split = random.nextInt(splits);
        for (int row = 1; row < rows; row += 2) {
            paint(row, 0, 1, split + 1);
            paint(row, split + 2, 1, Math.max(0, columns - split - 2));
            split = (split + 1) % splits;
        }
        return this;
    }

    /** A comb, with its spine on any of the four borders. */
    public Colouring snake(RandomGenerator random) {
        int far = random.nextInt(2);
        if (random.nextBoolean()) {
            paint(0, far * columns, rows + 1, 1);
            for (int row = 1; row <= rows; row += 2) {
                paint(row, 1, 1, columns - 1);
            }
        } else {
            paint(far * rows, 0, 1, columns + 1);
            for (int column = 1; column <= columns; column += 2) {
                paint(1, column, rows - 1, 1);
            }
        }
        return this;
    }

    public Colouring nested(RandomGenerator random) {
        int top = 1 + random.nextInt(2);
        int left = 1 + random.nextInt(2);
        int bottom = rows - 1 - random.nextInt(2);
        int right = columns - 1 - random.nextInt(2);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                int depth = Math.min(Math.min(row - top, bottom - row), Math.min(column - left, right - column));
                if (depth % 2 == 0) {
                    Bits.flip(words, row * stride, column);
                }
            }
        }
        return this;
    }

    public Colouring random(RandomGenerator random) {
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                boolean painted = random.nextBoolean();
                if (row > 0 && column > 0) {
                    boolean above = isPainted(row - 1, column);
                    if (above == isPainted(row, column - 1) && above != isPainted(row - 1, column - 1)) {
                        painted = above;
                    }
                }
                if (painted) {
                    Bits.flip(words, row * stride, column);
                }
            }
        }
        return this;
    }

    /** Returns the words of the board's {@link Edges}. */
    public long[] words() {
        long[] edges = new long[Edges.wordCount(rows, columns)];
        int verticals = (rows + 1) * stride;
        for (int word = 0; word < verticals; word++) {
            edges[word] =
                    (words[word] ^ (words[word] >>> 1 | words[word + 1] << 63)) & Bits.before(columns, word % stride);
            if (word >= stride) {
                edges[verticals + word - stride] = words[word] ^ words[word - stride];
            }
        }
        return edges;
    }

    /**
     * On a large board each speck misses the cache. So a loop with no branch, whose loads overlap, first drops the
     * specks that have a painted dot near. Paint never comes off, so those would have failed in their turn.
     */
    private void trySpecks(int count, RandomGenerator random) {
        int[] shapes = new int[count];
        int[] tops = new int[count];
        int[] lefts = new int[count];
        for (int speck = 0; speck < count; speck++) {
            shapes[speck] = random.nextInt(4);
            tops[speck] = random.nextInt(rows);
            lefts[speck] = random.nextInt(columns);
        }
        long[] near = new long[count];
        for (int speck = 0; speck < count; speck++) {
            int word = tops[speck] * stride + (lefts[speck] >>> 6);
            long around = words[Math.max(word - stride, 0)] | words[word] | words[word + stride];
            long dot = 1L << lefts[speck];
            near[speck] = around & (dot | (dot << 1) | (dot >>> 1));
        }
        for (int speck = 0; speck < count; speck++) {
            if (near[speck] == 0) {
                tryIsland(tops[speck], lefts[speck], shapes[speck] == 0 ? 2 : 1, shapes[speck] == 1 ? 2 : 1, false);
            }
        }
    }

    private void tryIsland(int top, int left, int height, int width, boolean onBorder) {
        int bottom = top + height - 1;
        int right = left + width - 1;
        int borders = (top == 0 || bottom >= rows ? 1 : 0) + (left == 0 || right >= columns ? 1 : 0);
        if (borders != (onBorder ? 1 : 0) || bottom > rows || right > columns) {
            return;
        }
        for (int row = Math.max(top - 1, 0); row <= Math.min(bottom + 1, rows); row++) {
            for (int column = Math.max(left - 1, 0); column <= Math.min(right + 1, columns); column++) {
                if (isPainted(row, column)) {
                    return;
                }
            }
        }
        paint(top, left, height, width);
    }

    private boolean isPainted(int row, int column) {
        return Bits.get(words, row * stride, column);
    }

    /** Paints a rectangle of dots that are all unpainted. */
    private void paint(int top, int left, int height, int width) {
        for (int row = top; row < top + height; row++) {
            Bits.flip(words, row * stride, left, left + width);
        }
    }
}
