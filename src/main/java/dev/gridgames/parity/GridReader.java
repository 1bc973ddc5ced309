package dev.gridgames.parity;

import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.CaseReader;
import dev.gridgames.text.Lines;

/** Reads grids: a line of numbers for each row. */
final class GridReader extends CaseReader<Grid> {
    private static final long[] NOTHING_YET = {};

    GridReader(Lines lines) {
        super(lines);
    }

    @Override
    protected void requireSize(int rows, int columns) {
        Grid.requireSize(rows, columns);
    }

    @Override
    protected Grid readRows(int rows, int columns) {
        int stride = Bits.words(columns);
        int total = Grid.wordCount(rows, columns);
        long[] words = NOTHING_YET;
        int row = 1;
        while (row <= rows) {
            nextRow(row - 1, rows);
            int values = lines.isSeparated() ? lines.count() : 1;
            if (values != columns) {
                throw badRow(values, columns);
            }
            words = Bits.grow(words, (row + 1) * stride, total);
            if (columns == 1) {
                words[row++] = lines.bitsFrom(lines.count() - 1);
            } else {
                row += lines.copyAlike(words, row * stride, stride, words.length / stride - row);
            }
        }
        return new Grid(rows, columns, words);
    }

    private InputException badRow(int values, int columns) {
        String hint = values == 1 && lines.count() == columns ? " (separate the numbers with spaces)" : "";
        return lines.error("found a " + (values < columns ? "short" : "long") + " row of " + values + ", expected "
                + columns + (columns == 1 ? " number" : " numbers") + hint);
    }
}
