package dev.gridgames.parity;

import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.CaseReader;
import dev.gridgames.text.Lines;

/** Reads grids: a line of numbers for each row. */
final class GridReader extends CaseReader<Grid> {
    GridReader(Lines lines) {
        super(lines, false);
    }

    @Override
    protected GridReader over(Lines other) {
        return new GridReader(other);
    }

    @Override
    protected void requireSize(int height, int width) {
        Grid.requireSize(height, width);
    }

    @Override
    protected Grid readRows(int height, int width) {
        int total = Grid.wordCount(height, width);
        long[] words = rows.read(Bits.start(total), total, Bits.words(width), 1, height + 1, width);
        if (words == null) {
            throw rows.ended() ? cutShort(rows.stoppedAt() - 1, height) : badRow(rows.values(), width);
        }
        return new Grid(height, width, words);
    }

    private InputException badRow(int values, int width) {
        String hint = values == 1 && lines.count() == width ? " (separate the numbers with spaces)" : "";
        return lines.error("found a " + (values < width ? "short" : "long") + " row of " + values + ", expected "
                + width + (width == 1 ? " number" : " numbers") + hint);
    }
}
