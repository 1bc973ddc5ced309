package dev.gridgames.text;

import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.Preview.CaseRun;
import dev.gridgames.text.Preview.Done;
import org.jspecify.annotations.Nullable;

/**
 * Turns blocks into positions: a case is a header {@code N M} and then rows. It keeps an unfinished case until the next
 * block comes. After an error it must not be used again.
 *
 * @param <P> the position
 */
final class CaseScanner<P> {
    private final CaseFormat<P> format;
    private final String source;
    private final LineScanner lines;
    private final RowScanner rows;

    private boolean metHeader;
    private long headerLine;
    private @Nullable OpenCase open;

    private @Nullable CaseRun<P> run;
    private int takenFromRun;
    private long linesBeforeBlock;

    CaseScanner(CaseFormat<P> format, String source, LinePacker packer) {
        this.format = format;
        this.source = source;
        this.lines = new LineScanner(source, packer);
        this.rows = new RowScanner(lines, packer, format.holdsEdges());
    }

    LineScanner lines() {
        return lines;
    }

    RowScanner rows() {
        return rows;
    }

    /** Returns the line of the latest header. */
    long headerLine() {
        return headerLine;
    }

    void enter(Block block, Preview<P> preview) {
        lines.enter(block, preview.parts());
        rows.enter(block, preview.rows());
        run = preview.cases();
        takenFromRun = 0;
        linesBeforeBlock = lines.line();
    }

    /** Returns the case that the block ended in, if any. */
    @Nullable
    OpenCase open() {
        return open;
    }

    /** Returns the next position, or nothing once the block is used up. */
    @Nullable
    P next() {
        CaseRun<P> here = runHere();
        if (here != null) {
            if (takenFromRun < here.whole().size()) {
                headerLine = linesBeforeBlock + here.whole().line(takenFromRun);
                return here.whole().get(takenFromRun++);
            }
            pass(here);
        }
        return readCase();
    }

    /** Returns what an early batch has dealt with from here on, if anything, and adds the positions that it left. */
    @Nullable
    Done<P> takeDone(CaseList<P> left) {
        CaseRun<P> here = runHere();
        if (here == null || here.done() == null) {
            return null;
        }
        for (int index = 0; index < here.whole().size(); index++) {
            left.add(here.whole().get(index), linesBeforeBlock + here.whole().line(index));
        }
        pass(here);
        return here.done();
    }

    /** Adds positions until there are so many or some are done, and returns false if the block ends first. */
    boolean readInto(CaseList<P> cases, int most) {
        while (cases.size() < most) {
            CaseRun<P> here = runHere();
            if (here != null && here.done() != null) {
                return true;
            }
            P position = next();
            if (position == null) {
                return false;
            }
            cases.add(position, headerLine);
        }
        return true;
    }

    /** Throws unless the input may end here. */
    void requireEnd() {
        if (!metHeader) {
            throw new InputException(source, 1, "found no case at all, expected a header 'N M' and its rows");
        }
        if (open != null) {
            throw new InputException(
                    source,
                    open.headerLine(),
                    "found the input's end after " + open.rowsRead() + " of this case's rows, expected "
                            + format.rows(open.height())
                            + "; the case is cut short (a line that starts with # is no row)");
        }
    }

    private @Nullable CaseRun<P> runHere() {
        return run != null && run.start() == lines.at() && open == null ? run : null;
    }

    private void pass(CaseRun<P> passed) {
        lines.restart(passed.end(), linesBeforeBlock + passed.linesToEnd());
        open = passed.open() == null ? null : passed.open().below(linesBeforeBlock);
        metHeader = true;
        run = null;
    }

    /**
     * Reads a case, or goes on with the open one, and returns nothing if the block ends first. Like
     * {@link LineScanner#next}, it is one method so that it is compiled once.
     */
    private @Nullable P readCase() {
        int height;
        int width;
        long[] words;
        int firstRow = 0;
        if (open == null) {
            if (!lines.isAtLineStart() || !PlainHeader.take(lines)) {
                if (!lines.next(true)) {
                    return null;
                }
                requirePair();
            }
            metHeader = true;
            headerLine = lines.line();
            height = lines.first();
            width = lines.second();
            requireSize(height, width);
            words = Bits.start(format.wordCount(height, width));
        } else {
            headerLine = open.headerLine();
            height = open.height();
            width = open.width();
            words = open.words();
            firstRow = open.rowsRead();
            open = null;
        }
        int total = format.wordCount(height, width);
        int stride = format.stride(width);
        int narrowRows = format.narrowRows(height);
        int allRows = format.rows(height);
        for (int row = firstRow; row < allRows; ) {
            int values = row < narrowRows ? width : width + 1;
            int most = (row < narrowRows ? narrowRows : allRows) - row;
            int word = format.firstWord(width) + row * stride;
            if (words.length < total) {
                most = Math.min(most, rows.mostRowsLeft(values));
                words = Bits.grow(words, word + most * stride, total);
            }
            int taken = rows.takePlainRows(words, word, stride, most, values);
            if (taken == 0) {
                if (!lines.next(false)) {
                    open = new OpenCase(headerLine, height, width, words, row);
                    return null;
                }
                if (rows.values() != values) {
                    return format.fromOtherLine(lines, height, width, row);
                }
                rows.copyLine(words, word);
                taken = 1;
            }
            row += taken;
        }
        return format.position(height, width, words);
    }

    private void requirePair() {
        if (!lines.isPair()) {
            throw lines.error(
                    lines.isSeparated()
                            ? "found " + lines.count() + " values, expected a header 'N M' (is it missing, or has the"
                                    + " case above too many rows?)"
                            : "found a lone number, expected a header 'N M' (a test count: remove it; or has the case"
                                    + " above too many rows?)");
        }
    }

    private void requireSize(int height, int width) {
        try {
            format.requireSize(height, width);
        } catch (IllegalArgumentException badSize) {
            throw lines.error(badSize.getMessage() + ", in the header 'N M'");
        }
    }
}
