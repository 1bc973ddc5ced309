package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Makes hard grids backwards: first their 2-D prefix xor, in which a winning cut is a line of zeros, then the cells. */
final class GridMaker {
    private final int rows;
    private final int columns;
    private final int stride;
    private final long[] words;
    private final RandomGenerator random;

    GridMaker(int rows, int columns, RandomGenerator random) {
        this.rows = rows;
        this.columns = columns;
        this.stride = Bits.words(columns);
        this.words = new long[Grid.wordCount(rows, columns)];
        this.random = random;
    }

    Grid lastRowCut() {
        uncuttablePrefixes();
        Arrays.fill(words, (rows - 1) * stride, rows * stride, 0);
        return needingAFlip(fromPrefixes());
    }

    Grid lastColumnCut() {
        uncuttablePrefixes();
        for (int row = 1; row < rows; row++) {
            set(row, columns - 1, false);
        }
        return needingAFlip(fromPrefixes());
    }

    Grid noCut() {
        uncuttablePrefixes();
        return fromPrefixes();
    }

    /** At most one prefix bit in each row and column, so that each cut sees one short run. */
    Grid sparse() {
        int marks = Math.min(rows, columns) - 1;
        int[] places = new int[marks];
        for (int mark = 0; mark < marks; mark++) {
            int other = random.nextInt(mark + 1);
            places[mark] = places[other];
            places[other] = spread(mark, marks, columns - 1);
        }
        for (int mark = 0; mark < marks; mark++) {
            set(spread(mark, marks, rows - 1), places[mark], true);
        }
        return fromPrefixes();
    }

    /** The last row and column become the odd ones, so only cuts with nothing odd before them can win. */
    Grid sparseCorner() {
        Grid grid = sparse();
        Bits.flip(words, rows * stride, columns - 1);
        return grid;
    }

    /** Three corners of a rectangle: the fourth is the only flip that could help, and it is even. */
    Grid noPivot() {
        int row = random.nextInt(1, rows);
        int column = random.nextInt(1, columns);
        set(row, column, true);
        set(row, column + 1, true);
        set(row + 1, column, true);
        return new Grid(rows, columns, words);
    }

    Grid random() {
        fillAtRandom(rows, columns);
        return new Grid(rows, columns, words);
    }

    /** No flip can zero a line of the prefixes that has two neighbouring ones and ends in zero. */
    private void uncuttablePrefixes() {
        fillAtRandom(rows - 1, columns - 1);
        for (int row = 1; row < rows; row++) {
            set(row, columns - 3, true);
            set(row, columns - 2, true);
        }
        for (int column = 1; column < columns; column++) {
            set(rows - 3, column, true);
            set(rows - 2, column, true);
        }
    }

    private Grid fromPrefixes() {
        for (int row = rows; row >= 1; row--) {
            long carry = 0;
            for (int word = row * stride; word < (row + 1) * stride; word++) {
                long alongRow = words[word] ^ words[word - stride];
                words[word] = alongRow ^ (alongRow << 1 | carry);
                carry = alongRow >>> 63;
            }
        }
        return new Grid(rows, columns, words);
    }

    /** Flips an odd number of rows and columns, which only the same flip undoes, around a cell that becomes odd. */
    private Grid needingAFlip(Grid grid) {
        int row;
        int column;
        do {
            row = random.nextInt(1, rows + 1);
            column = random.nextInt(1, columns + 1);
        } while (grid.isOdd(row, column));
        int up = random.nextInt(Math.min(row - 1, rows - row) + 1);
        int aside = random.nextInt(Math.min(column - 1, columns - column) + 1);
        for (int flipped = row - up; flipped <= row + up; flipped++) {
            Bits.flip(words, flipped * stride, column - aside - 1, column + aside);
        }
        return grid;
    }

    private void fillAtRandom(int height, int width) {
        for (int row = 1; row <= height; row++) {
            for (int word = 0; word < stride; word++) {
                words[row * stride + word] = random.nextLong() & Bits.before(width, word);
            }
        }
    }

    private void set(int row, int column, boolean odd) {
        int word = row * stride + ((column - 1) >>> 6);
        words[word] = odd ? words[word] | 1L << (column - 1) : words[word] & ~(1L << (column - 1));
    }

    private static int spread(int index, int count, int size) {
        return (int) ((long) index * size / count) + 1;
    }
}
