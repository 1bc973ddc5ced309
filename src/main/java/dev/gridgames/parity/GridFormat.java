package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import dev.gridgames.text.CaseFormat;
import dev.gridgames.text.LineScanner;

/** The text of a grid: a line of numbers for each row. */
final class GridFormat implements CaseFormat<Grid> {
    @Override
    public boolean holdsEdges() {
        return false;
    }

    @Override
    public void requireSize(int height, int width) {
        Grid.requireSize(height, width);
    }

    @Override
    public int rows(int height) {
        return height;
    }

    @Override
    public int narrowRows(int height) {
        return height;
    }

    @Override
    public int wordCount(int height, int width) {
        return Grid.wordCount(height, width);
    }

    @Override
    public int firstWord(int width) {
        return stride(width);
    }

    @Override
    public int stride(int width) {
        return Bits.words(width);
    }

    @Override
    public Grid position(int height, int width, long[] words) {
        return new Grid(height, width, words);
    }

    @Override
    public Grid fromOtherLine(LineScanner line, int height, int width, int row) {
        int values = line.isSeparated() ? line.count() : 1;
        String hint = values == 1 && line.count() == width ? " (separate the numbers with spaces)" : "";
        throw line.error("found a " + (values < width ? "short" : "long") + " row of " + values + ", expected " + width
                + (width == 1 ? " number" : " numbers") + hint);
    }
}
