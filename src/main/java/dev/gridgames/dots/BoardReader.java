package dev.gridgames.dots;

import dev.gridgames.InputException;
import dev.gridgames.text.Bits;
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
        int edgeRows = 2 * rows + 1;
        int stride = Board.stride(columns);
        int total = Board.wordCount(rows, columns);
        nextRow(0, edgeRows);
        boolean joined = lines.count() == 2 * rows * columns + rows + columns;
        long[] words = NOTHING_YET;
        int offset = 0;
        for (int row = 0; row < edgeRows; row++) {
            int length = row <= rows ? columns : columns + 1;
            if (row > 0 && !joined) {
                nextRow(row, edgeRows);
            }
            if (!lines.isBinary() || (!joined && lines.count() != length)) {
                throw badRow(length, row <= rows);
            }
            // One row ahead, so that the last row leaves the clear row in place.
            words = Bits.grow(words, (row + 2) * stride, total);
            int last = stride - 1;
            for (int word = 0; word < last; word++) {
                words[row * stride + word] = ~lines.bitsFrom(offset + 64 * word);
            }
            words[row * stride + last] = ~lines.bitsFrom(offset + 64 * last) & Bits.before(length, last);
            offset += joined ? length : 0;
        }
        return new Board(rows, columns, words);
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
