package dev.gridgames.dots;

import dev.gridgames.InputException;
import dev.gridgames.Position;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.CaseFormat;
import dev.gridgames.text.LineScanner;

/** The text of a board: a line for each row of edges, or all the rows joined in one line. */
final class BoardFormat implements CaseFormat<Board> {
    @Override
    public boolean holdsEdges() {
        return true;
    }

    @Override
    public void requireSize(int height, int width) {
        Position.requireSize(height, width);
    }

    @Override
    public int rows(int height) {
        return 2 * height + 1;
    }

    @Override
    public int narrowRows(int height) {
        return height + 1;
    }

    @Override
    public int wordCount(int height, int width) {
        return Board.wordCount(height, width);
    }

    @Override
    public int firstWord(int width) {
        return 0;
    }

    @Override
    public int stride(int width) {
        return Board.stride(width);
    }

    @Override
    public Board position(int height, int width, long[] words) {
        return new Board(height, width, words);
    }

    @Override
    public Board fromOtherLine(LineScanner line, int height, int width, int failed) {
        if (failed > 0 || line.count() != 2 * height * width + height + width) {
            throw badRow(line, failed <= height ? width : width + 1, failed <= height);
        }
        if (!line.isBinary()) {
            throw line.error("found a value other than 0 or 1, expected edges");
        }
        int stride = Board.stride(width);
        long[] words = new long[Board.wordCount(height, width)];
        int offset = 0;
        for (int row = 0; row <= 2 * height; row++) {
            int length = row <= height ? width : width + 1;
            for (int word = 0; word < Bits.words(length); word++) {
                words[row * stride + word] = ~line.bitsFrom(offset + 64 * word) & Bits.before(length, word);
            }
            offset += length;
        }
        return new Board(height, width, words);
    }

    private static InputException badRow(LineScanner line, int length, boolean horizontal) {
        String expected = ", expected " + length + (horizontal ? " horizontal" : " vertical") + " edges";
        if (!line.isBinary()) {
            return line.error("found a value other than 0 or 1" + expected
                    + ", all run together or all separated (or is the case cut short?)");
        }
        return line.error(
                line.count() < length
                        ? "found a short row of " + line.count() + expected
                                + " (a spreadsheet may have dropped leading zeros)"
                        : "found a long row of " + line.count() + expected);
    }
}
