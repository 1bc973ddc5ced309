package dev.gridgames.text;

import dev.gridgames.Cases;
import dev.gridgames.InputException;
import dev.gridgames.Output;
import dev.gridgames.Position;
import java.io.IOException;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the two readers share: a case is a header {@code N M} and then rows.
 *
 * @param <P> the position
 */
public abstract class CaseReader<P> implements Cases<P> {
    protected final Lines lines;
    protected final Rows rows;
    private final Cursor cursor;
    private @Nullable Printer<P> printer;
    private @Nullable Consumer<Output> answers;
    private long headerLine;
    private boolean atHeader;
    private boolean headerIsPair;

    /** Starts a reader whose {@link Rows} hold edges, or else numbers. */
    protected CaseReader(Lines lines, boolean edges) {
        this.lines = lines;
        this.rows = new Rows(lines, edges);
        this.cursor = lines.cursor;
    }

    /** Returns a reader of the same game for other lines. */
    protected abstract CaseReader<P> over(Lines other);

    /** Reads the rows below a header. */
    protected abstract P readRows(int height, int width);

    /** Throws {@link IllegalArgumentException} unless the game has positions of this size. */
    protected void requireSize(int height, int width) {
        Position.requireSize(height, width);
    }

    protected final InputException cutShort(int found, int expected) {
        return error("found the input's end after " + found + " of this case's rows, expected " + expected
                + "; the case is cut short (a line that starts with # is no row)");
    }

    @Override
    public final boolean hasNext() {
        if (headerLine == 0) {
            findFirstHeader();
        } else if (!atHeader) {
            takeAnswers();
            atHeader = nextHeader();
        }
        return atHeader;
    }

    @Override
    public final P next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        atHeader = false;
        return readCase();
    }

    @Override
    public final void beforeWaiting(Runnable action) {
        cursor.beforeWaiting = action;
    }

    @Override
    public final void answerAhead(Printer<P> answerer, Consumer<Output> taker) {
        printer = answerer;
        answers = taker;
    }

    @Override
    public final String place() {
        return cursor.source + ":" + headerLine;
    }

    @Override
    public final InputException error(String problem) {
        return cursor.error(headerLine, problem);
    }

    @Override
    public final void close() throws IOException {
        Objects.requireNonNull(cursor.blocks).close();
    }

    /** Moves to the line where a header belongs, and returns whether there is one. */
    final boolean nextHeader() {
        if (cursor.hasText() && PlainLines.header(lines)) {
            headerIsPair = true;
        } else if (lines.next()) {
            headerIsPair = lines.isPair();
        } else {
            return false;
        }
        headerLine = cursor.line;
        return true;
    }

    final P readCase() {
        if (!headerIsPair) {
            throw error(
                    lines.isSeparated()
                            ? "found " + lines.count() + " values, expected a header 'N M' (is it missing, or has the"
                                    + " case above too many rows?)"
                            : "found a lone number, expected a header 'N M' (a test count: remove it; or has the case"
                                    + " above too many rows?)");
        }
        try {
            requireSize(lines.first, lines.second);
        } catch (IllegalArgumentException badSize) {
            throw error(badSize.getMessage() + ", in the header 'N M'");
        }
        return readRows(lines.first, lines.second);
    }

    private void findFirstHeader() {
        atHeader = nextHeader();
        if (!atHeader) {
            throw cursor.error(1, "found no case at all, expected a header 'N M' and its rows");
        }
        Supplier<Scout<?>> scouts = new Supplier<>() {
            @Override
            public Scout<?> get() {
                return new Scout<>(over(new Lines()), printer);
            }
        };
        Objects.requireNonNull(cursor.blocks).scoutWith(scouts, printer != null);
    }

    private void takeAnswers() {
        Block.Stretch done = answers != null && cursor.hasText() ? cursor.doneHere() : null;
        if (answers != null && done != null && done.values() == Block.Stretch.CASES) {
            answers.accept(cursor.block.answers);
            cursor.skip(done);
        }
    }
}
