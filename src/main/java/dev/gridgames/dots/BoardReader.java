package dev.gridgames.dots;

import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.CaseReader;
import dev.gridgames.text.Lines;

/** Reads boards: a line for each row of edges, or all the rows joined in one line. */
final class BoardReader extends CaseReader<Board> {
    private static final long[] NOTHING_YET = {};

    BoardReader(Lines lines) {
        super(lines);
    }

    @Override
    protected Board readRows(int rows, int columns) {
        nextRow(0, 2 * rows + 1);
        boolean joined = lines.count() == 2 * rows * columns + rows + columns;
        long[] words = joined ? splitJoinedRows(rows, columns) : copyRows(rows, columns);
        int stride = Board.stride(columns);
        int verticals = (rows + 1) * stride;
        invert(words, 0, verticals, stride, columns);
        invert(words, verticals, verticals + rows * stride, stride, columns + 1);
        return new Board(rows, columns, words);
    }

    private long[] copyRows(int rows, int columns) {
        int stride = Board.stride(columns);
        int total = Board.wordCount(rows, columns);
        long[] words = NOTHING_YET;
        int row = 0;
        while (true) {
            int length = row <= rows ? columns : columns + 1;
            if (lines.count() != length || !lines.isBinary()) {
                throw badRow(length, row <= rows);
            }
            // One row ahead, so that the last row leaves the clear row in place.
            words = Bits.grow(words, (row + 2) * stride, total);
            int end = Math.min(row <= rows ? rows + 1 : 2 * rows + 1, words.length / stride - 1);
            row += lines.copyAlike(words, row * stride, stride, end - row);
            if (row > 2 * rows) {
                return words;
            }
            nextRow(row, 2 * rows + 1);
        }
    }

    private long[] splitJoinedRows(int rows, int columns) {
        if (!lines.isBinary()) {
            throw lines.error("found a value other than 0 or 1, expected edges");
        }
        int stride = Board.stride(columns);
        long[] words = new long[Board.wordCount(rows, columns)];
        int offset = 0;
        for (int row = 0; row <= 2 * rows; row++) {
            int length = row <= rows ? columns : columns + 1;
            for (int word = 0; word < Bits.words(length); word++) {
                words[row * stride + word] = lines.bitsFrom(offset + 64 * word);
            }
            offset += length;
        }
        return words;
    }

    /** Turns drawn edges into undrawn ones, and clears the bits past each row's end. */
    private static void invert(long[] words, int from, int to, int stride, int length) {
        long lastWord = Bits.before(length, stride - 1);
        int rowEnd = from + stride - 1;
        for (int word = from; word < to; word++) {
            words[word] = ~words[word];
            if (word == rowEnd) {
                words[word] &= lastWord;
                rowEnd += stride;
            }
        }
    }

    private InputException badRow(int length, boolean horizontal) {
        String expected = ", expected " + length + (horizontal ? " horizontal" : " vertical") + " edges";
        if (!lines.isBinary()) {
            return lines.error("found a value other than 0 or 1" + expected
                    + ", all run together or all separated (or is the case cut short?)");
        }
        return lines.error(
                lines.count() < length
                        ? "found a short row of " + lines.count() + expected
                                + " (a spreadsheet may have dropped leading zeros)"
                        : "found a long row of " + lines.count() + expected);
    }
}
