package dev.gridgames.text;

import dev.gridgames.bits.Bits;
import dev.gridgames.text.Preview.RowRun;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns lines into rows of bits, by the quickest way that is sure of them. */
final class RowScanner {
    /** On longer rows the grammar is as quick, and it loses no work where the block ends. */
    private static final int MAX_PLAIN_VALUES = 2048;

    private final LineScanner lines;
    private final LinePacker packer;
    private final boolean edges;
    private List<RowRun> runs = List.of();
    private int nextRun;
    private long[] runWords = new long[0];
    private long linesBeforeBlock;

    RowScanner(LineScanner lines, LinePacker packer, boolean edges) {
        this.lines = lines;
        this.packer = packer;
        this.edges = edges;
    }

    void enter(Block block, List<RowRun> previewed) {
        runs = previewed;
        nextRun = 0;
        runWords = block.words;
        linesBeforeBlock = lines.line();
    }

    /** Returns the number of values that the latest line holds as a row, or 0 if it cannot be one. */
    int values() {
        if (edges) {
            return lines.isBinary() ? lines.count() : 0;
        }
        return lines.isSeparated() ? lines.count() : 1;
    }

    /** Returns the most rows that can end in this block. */
    int mostRowsLeft(int values) {
        return lines.bytesLeft() / (values + 1) + 1;
    }

    /** Stores the latest line as a row. */
    void copyLine(long[] words, int start) {
        if (edges) {
            for (int word = 0; word < Bits.words(lines.count()); word++) {
                words[start + word] = ~packer.word(word) & Bits.before(lines.count(), word);
            }
        } else if (lines.isSeparated()) {
            packer.copyTo(words, start, lines.count());
        } else {
            words[start] = packer.bitsFrom(lines.count() - 1) & 1;
        }
    }

    /** Stores at most so many rows that need no grammar, {@code stride} words apart, and returns their number. */
    int takePlainRows(long[] words, int start, int stride, int most, int values) {
        if (!lines.isAtLineStart()) {
            return 0;
        }
        RowRun run = runAhead();
        if (run != null) {
            int passed = (int) (lines.line() - linesBeforeBlock) - run.linesBefore();
            if (passed < 0) {
                // A shortcut would go on through the run, and so do the worker's job again.
                return 0;
            }
            if (run.values() == values && run.canGive(passed, most)) {
                return takePreviewed(run, passed, words, start, stride, most);
            }
        }
        // A blank line ends the rows unless one began them, so that a worker's run stops between two cases.
        boolean spaced = lines.passBlankLines();
        int taken = 0;
        int more;
        do {
            int word = start + taken * stride;
            more = stride == 1 ? DigitRows.take(lines, edges, values, words, word, most - taken) : 0;
            if (more == 0 && !edges && values <= MAX_PLAIN_VALUES) {
                more = NumberRows.take(lines, packer, values, words, word, stride, most - taken);
            }
            taken += more;
        } while (spaced && taken < most && lines.passBlankLines());
        return taken;
    }

    /** Returns the first previewed run that has not been passed. */
    private @Nullable RowRun runAhead() {
        for (; nextRun < runs.size(); nextRun++) {
            if (runs.get(nextRun).end() > lines.at()) {
                return runs.get(nextRun);
            }
        }
        return null;
    }

    private int takePreviewed(RowRun run, int passed, long[] words, int start, int stride, int most) {
        int taken = Math.min(most, run.rows() - passed);
        int length = Bits.words(run.values());
        int rowsACopy = length == stride ? taken : 1;
        for (int row = 0; row < taken; row += rowsACopy) {
            int from = run.firstWord() + (passed + row) * length;
            System.arraycopy(runWords, from, words, start + row * stride, rowsACopy * length);
        }
        if (passed + taken == run.rows()) {
            lines.pass(run.end(), run.lines() - passed);
        } else {
            lines.skip(taken);
        }
        return taken;
    }
}
