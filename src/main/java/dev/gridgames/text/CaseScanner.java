package dev.gridgames.text;

import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.Preview.CaseRun;
import java.util.List;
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

    private long headerLine;
    private int height;
    private int width;
    private long @Nullable [] unfinished;
    private int rowsRead;

    private List<CaseRun<P>> runs = List.of();
    private int nextRun;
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
        runs = preview.cases();
        nextRun = 0;
        linesBeforeBlock = lines.line();
    }

    /** Returns the next position, or nothing once the block is used up. */
    @Nullable
    P next() {
        P previewed = nextRun < runs.size() && unfinished == null ? takePreviewed() : null;
        return previewed != null ? previewed : readCase(Long.MAX_VALUE);
    }

    /** Adds the next position, or a whole previewed run of them, and returns false once the block is used up. */
    boolean addNext(CaseList<P> cases) {
        P position = next();
        if (position == null) {
            return false;
        }
        if (takenFromRun == 0) {
            cases.add(position, headerLine);
            return true;
        }
        CaseRun<P> run = runs.get(nextRun);
        cases.addAll(run.cases(), linesBeforeBlock);
        takenFromRun = run.cases().size() - 1;
        return takePreviewed() != null;
    }

    /** Throws unless the input may end here. */
    void requireEnd() {
        if (headerLine == 0) {
            throw new InputException(source, 1, "found no case at all, expected a header 'N M' and its rows");
        }
        if (unfinished != null) {
            throw new InputException(
                    source,
                    headerLine,
                    "found the input's end after " + rowsRead + " of this case's rows, expected " + format.rows(height)
                            + "; the case is cut short (a line that starts with # is no row)");
        }
    }

    private @Nullable P takePreviewed() {
        CaseRun<P> run = runs.get(nextRun);
        while (run.start() < lines.at() && ++nextRun < runs.size()) {
            run = runs.get(nextRun);
        }
        if (run.start() != lines.at()) {
            return null;
        }
        P position = run.cases().get(takenFromRun);
        headerLine = linesBeforeBlock + run.cases().line(takenFromRun);
        if (++takenFromRun == run.cases().size()) {
            takenFromRun = 0;
            lines.restart(run.end(), lines.line() + run.lines());
        }
        return position;
    }

    /**
     * Reads a case, or goes on with an unfinished one. Returns nothing if the block ends first, or after the header of
     * a case with more cells than these. Like {@link LineScanner#next}, it is one method so that it is compiled once.
     */
    @Nullable
    P readCase(long mostCells) {
        long[] words = unfinished;
        int firstRow = words == null ? 0 : rowsRead;
        unfinished = null;
        if (words == null) {
            if (!lines.isAtLineStart() || !PlainLines.header(lines)) {
                if (!lines.next(true)) {
                    return null;
                }
                requirePair();
            }
            headerLine = lines.line();
            height = lines.first();
            width = lines.second();
            requireSize();
            if ((long) height * width > mostCells) {
                return null;
            }
            words = Bits.start(format.wordCount(height, width));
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
                    unfinished = words;
                    rowsRead = row;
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

    private void requireSize() {
        try {
            format.requireSize(height, width);
        } catch (IllegalArgumentException badSize) {
            throw lines.error(badSize.getMessage() + ", in the header 'N M'");
        }
    }
}
