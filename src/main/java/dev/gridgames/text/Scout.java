package dev.gridgames.text;

import dev.gridgames.Cases;
import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Works on a block before the main reader gets there, with a reader of its own and no knowledge of the blocks before.
 * It packs rows until a line looks like a header, answers the cases from there until one is cut off, bad or slow, and
 * packs the rest.
 *
 * <pre>
 *  | block 1                       | block 2                       | block 3
 *  [case A][B][C][D][case E ..................][F][G][H][case I ..............]
 *          '-answered'-packed rows-'-packed rows'answered'-packed--'-packed ...
 * </pre>
 *
 * <p>The main reader takes a stretch only if it arrives at its first byte and wants just that next: a case, or that many
 * rows of that length. Otherwise it reads the text itself. So a wrong guess costs time and nothing else, and the main
 * reader meets every error, in order and with its true line number.
 *
 * @param <P> the position
 */
final class Scout<P> {
    /** Taking a packed stretch this short saves the main reader nothing. */
    private static final int SHORT_STRETCH_BYTES = 128;

    private static final int STRETCHES_TO_JUDGE = 32;

    /** Stopping this far from a block's end spares small cases the exception of being cut off. */
    private static final int MARGIN_BYTES = 1024;

    private final CaseReader<P> reader;
    private final Cases.@Nullable Printer<P> printer;
    private final Lines lines;
    private final Rows rows;
    private final Cursor cursor;

    /** Where the next stretch starts. */
    private int start;

    private long startLine;
    private int wordsUsed;

    Scout(CaseReader<P> reader, Cases.@Nullable Printer<P> printer) {
        this.reader = reader;
        this.printer = printer;
        this.lines = reader.lines;
        this.rows = reader.rows;
        this.cursor = lines.cursor;
    }

    void workOn(Block block) {
        cursor.enter(block);
        block.answers.clear();
        wordsUsed = 0;
        startHere();
        boolean mayAnswer = true;
        try {
            // The rows of a case are alike, so a pair that ends them is a header, unless it may be two edges.
            boolean more = lines.next() && packRows(block);
            while (more
                    && (block.done.size() < STRETCHES_TO_JUDGE || start > SHORT_STRETCH_BYTES * block.done.size())) {
                if (!lines.isPair() || lines.isBinary()) {
                    more = packRows(block);
                    continue;
                }
                if (printer != null && mayAnswer) {
                    mayAnswer = false;
                    answerCases(block, printer);
                    lines.next();
                }
                startHere();
                more = lines.next() && packRows(block);
            }
        } catch (InputException leftToTheMainReader) {
            // It alone knows the line's number.
        }
    }

    /** Packs the latest line and those like it. Returns whether another line follows, which is then the latest. */
    private boolean packRows(Block block) {
        int values = rows.values();
        if (values == 0) {
            startHere();
            return lines.next();
        }
        int stride = Bits.words(values);
        int first = (wordsUsed + stride - 1) / stride;
        int end = first + 1 + rows.mostRowsInBlock(values);
        if (block.words.length < end * stride) {
            block.words = Arrays.copyOf(block.words, end * stride + end * stride / 2);
        }
        rows.copyLine(block.words, first * stride);
        // More rows are asked for than the block can hold, so this always stops short.
        rows.read(block.words, 0, stride, first + 1, end, values);
        wordsUsed = rows.stoppedAt() * stride;
        int stop = rows.ended() ? cursor.at : lines.start();
        long stopLine = rows.ended() ? cursor.line : cursor.line - 1;
        block.done.add(new Block.Stretch(
                start, stop, (int) (stopLine - startLine), values, rows.stoppedAt() - first, first * stride));
        start = stop;
        startLine = stopLine;
        return !rows.ended();
    }

    /** Goes back to the latest line, answers what it can, and stops before the first case that it has not answered. */
    private void answerCases(Block block, Cases.Printer<P> answerer) {
        int from = start;
        long fromLine = startLine;
        goToStart();
        try {
            while (answerCase(block, answerer)) {
                startHere();
            }
        } catch (InputException leftToTheMainReader) {
            // The block ends within this case, or the case is bad, or the guess was.
        }
        if (start > from) {
            block.done.add(new Block.Stretch(from, start, (int) (startLine - fromLine), Block.Stretch.CASES, 0, 0));
        }
        goToStart();
    }

    private boolean answerCase(Block block, Cases.Printer<P> answerer) {
        // In both games a cell takes at least two bytes.
        return cursor.bytesLeftInBlock() > MARGIN_BYTES
                && reader.nextHeader()
                && (long) lines.first * lines.second < cursor.bytesLeftInBlock() / 2
                && answerer.tryPrint(reader.readCase(), block.answers);
    }

    private void startHere() {
        start = cursor.at;
        startLine = cursor.line;
    }

    private void goToStart() {
        cursor.at = start;
        cursor.line = startLine;
    }
}
