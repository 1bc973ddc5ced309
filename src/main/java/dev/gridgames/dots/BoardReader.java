package dev.gridgames.dots;

import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.CaseReader;
import dev.gridgames.text.Lines;

/** Reads boards: a line for each row of edges, or all the rows joined in one line. */
final class BoardReader extends CaseReader<Board> {
    BoardReader(Lines lines) {
        super(lines, true);
    }

    @Override
    protected BoardReader over(Lines other) {
        return new BoardReader(other);
    }

    @Override
    protected Board readRows(int height, int width) {
        int stride = Board.stride(width);
        int total = Board.wordCount(height, width);
        long[] words = rows.read(Bits.start(total), total, stride, 0, height + 1, width);
        if (words != null) {
            words = rows.read(words, total, stride, height + 1, 2 * height + 1, width + 1);
        }
        return new Board(height, width, words != null ? words : splitJoinedRows(height, width));
    }

    /** Takes the line that was no row as all the rows joined, or else says what is wrong with it. */
    private long[] splitJoinedRows(int height, int width) {
        int failed = rows.stoppedAt();
        if (rows.ended()) {
            throw cutShort(failed, 2 * height + 1);
        }
        if (failed > 0 || lines.count() != 2 * height * width + height + width) {
            throw badRow(failed <= height ? width : width + 1, failed <= height);
        }
        if (!lines.isBinary()) {
            throw lines.error("found a value other than 0 or 1, expected edges");
        }
        int stride = Board.stride(width);
        long[] words = new long[Board.wordCount(height, width)];
        int offset = 0;
        for (int row = 0; row <= 2 * height; row++) {
            int length = row <= height ? width : width + 1;
            for (int word = 0; word < Bits.words(length); word++) {
                words[row * stride + word] = ~lines.bitsFrom(offset + 64 * word) & Bits.before(length, word);
            }
            offset += length;
        }
        return words;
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
