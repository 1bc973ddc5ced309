package dev.gridgames.dots.generate;

import dev.gridgames.bits.Bits;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import java.util.random.RandomGenerator;

/**
 * A two-colouring of the dots, counted from 0. Leaving an edge undrawn where its dots differ gives an endgame exactly
 * when no 2x2 block of dots is a checkerboard.
 */
public final class Colouring {
    /** Specks fall on one band of rows after another, each of so many boxes that it stays in the cache. */
    private static final int BOXES_PER_BAND = 1 << 23;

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
        Clock clock = Clock.untimed();
        for (int top = 0, height; top < rows; top += height) {
            height = Math.min(rows - top, BOXES_PER_BAND / columns);
            clock.tick(height * columns);
            for (int tries = height * columns / 2; tries > 0; tries--) {
                int shape = random.nextInt(4);
                int row = top + random.nextInt(height);
                tryIsland(row, random.nextInt(columns), shape == 0 ? 2 : 1, shape == 1 ? 2 : 1, false);
            }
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

    /** Each dot is painted at random, unless that would make a checkerboard with the three before it. */
    public Colouring random(RandomGenerator random) {
        Clock clock = Clock.untimed();
        for (int row = 0; row <= rows; row++) {
            clock.tick(columns);
            long left = 0;
            for (int word = 0, index = row * stride; word < stride; word++, index++) {
                long above = row == 0 ? 0 : words[index - stride];
                long aboveLeft = (above << 1) | (row == 0 || word == 0 ? above & 1 : words[index - stride - 1] >>> 63);
                long atRisk = above ^ aboveLeft;
                long painted = 0;
                for (int bit = 0, end = Math.min(Long.SIZE, columns + 1 - (word << 6)); bit != end; bit++) {
                    long wish = random.nextBoolean() ? 1 : 0;
                    long forced = (atRisk >>> bit) & ~((above >>> bit) ^ left) & 1;
                    left = (forced & left) | (~forced & wish);
                    painted |= left << bit;
                }
                words[index] = painted;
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

    private void tryIsland(int top, int left, int height, int width, boolean onBorder) {
        int bottom = top + height - 1;
        int right = left + width - 1;
        int borders = (top == 0 || bottom >= rows ? 1 : 0) + (left == 0 || right >= columns ? 1 : 0);
        if (borders != (onBorder ? 1 : 0) || bottom > rows || right > columns) {
            return;
        }
        int from = Math.max(left - 1, 0);
        int first = Math.max(top - 1, 0) * stride + (from >>> 6);
        int last = Math.min(bottom + 1, rows) * stride + (from >>> 6);
        long near = dotsFrom(last, from) | dotsFrom(first, from) | dotsFrom(first + stride, from);
        // A speck's three or four rows are read with no loop, whose end would be hard to predict.
        near |= dotsFrom(last - stride, from);
        for (int word = first + 2 * stride; word < last - stride; word += stride) {
            near |= dotsFrom(word, from);
        }
        if ((near & ((2L << (Math.min(right + 1, columns) - from)) - 1)) == 0) {
            paint(top, left, height, width);
        }
    }

    /** Returns the 64 dots from a column on, given the word that holds it. */
    private long dotsFrom(int word, int column) {
        return (words[word] >>> column) | (words[word + 1] << 1 << ~column);
    }

    /** Paints a rectangle of dots that are all unpainted. */
    private void paint(int top, int left, int height, int width) {
        for (int row = top; row < top + height; row++) {
            Bits.flip(words, row * stride, left, left + width);
        }
    }
}
