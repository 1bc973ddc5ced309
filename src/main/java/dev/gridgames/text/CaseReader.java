package dev.gridgames.text;

import dev.gridgames.Cases;
import dev.gridgames.InputException;
import dev.gridgames.Position;
import java.io.IOException;
import java.util.NoSuchElementException;

/**
 * What the two readers share: a case is a header {@code N M} and then rows.
 *
 * @param <P> the position
 */
public abstract class CaseReader<P> implements Cases<P> {
    protected final Lines lines;
    private long headerLine;
    private boolean atHeader;

    protected CaseReader(Lines lines) {
        this.lines = lines;
    }

    /** Reads the rows below a header. */
    protected abstract P readRows(int rows, int columns);

    /** Throws {@link IllegalArgumentException} unless the game has positions of this size. */
    protected void requireSize(int rows, int columns) {
        Position.requireSize(rows, columns);
    }

    /** Moves to one of a case's rows, counted from 0. */
    protected final void nextRow(int row, int rows) {
        if (!lines.next()) {
            throw error("found the input's end after " + row + " of this case's rows, expected " + rows
                    + "; the case is cut short (a line that starts with # is no row)");
        }
    }

    @Override
    public final boolean hasNext() {
        if (!atHeader && lines.next()) {
            atHeader = true;
            headerLine = lines.number();
        }
        if (headerLine == 0) {
            throw lines.error(1, "found no case at all, expected a header 'N M' and its rows");
        }
        return atHeader;
    }

    @Override
    public final P next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        atHeader = false;
        if (!lines.isPair()) {
            throw error(
                    lines.isSeparated()
                            ? "found " + lines.count() + " values, expected a header 'N M' (is it missing, or has the"
                                    + " case above too many rows?)"
                            : "found a lone number, expected a header 'N M' (a test count: remove it; or has the case"
                                    + " above too many rows?)");
        }
        int rows = lines.firstOfPair();
        int columns = lines.secondOfPair();
        try {
            requireSize(rows, columns);
        } catch (IllegalArgumentException badSize) {
            throw error(badSize.getMessage() + ", in the header 'N M'");
        }
        return readRows(rows, columns);
    }

    @Override
    public final boolean isReady() {
        return atHeader || lines.isReady();
    }

    @Override
    public final InputException error(String problem) {
        return lines.error(headerLine, problem);
    }

    @Override
    public final void close() throws IOException {
        lines.close();
    }
}
