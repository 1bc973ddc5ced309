package dev.gridgames.text;

import static dev.gridgames.text.Ascii.isDigit;

import dev.gridgames.InputException;
import java.io.InputStream;

/**
 * The grammar of a line, for both games. It reads a line as bits, one for each value: the parity of its last digit. A
 * line with a single number gets a bit for each digit instead, since only the game knows whether that is a number or a
 * row of edges.
 *
 * <pre>
 *  "7, 0, 14"   count 3, separated, not binary    bits 1, 0, 0
 *  "0011"       count 4, binary                   bits 0, 0, 1, 1
 *  "20 35"      count 2, separated, not binary    bits 0, 1    a pair: it may be a header, so its numbers are kept
 * </pre>
 */
public final class Lines {
    static final int NO_SEPARATOR = 0;

    /** A little more than the edges of the largest board, which may all stand on one line. */
    private static final int MAX_VALUES = 2_010_000_000;

    final Cursor cursor;
    final LinePacker packer = new LinePacker();

    /** What separates the latest line's values. */
    int separator = NO_SEPARATOR;

    /** The numbers of a pair. One that is too large to be a size reads as the largest int. */
    int first;

    int second;

    /** Holds until the title or the first values. */
    boolean titleAllowed;

    private int start;
    private int valuesStart;
    private boolean numbersKept;

    public Lines(InputStream stream, String source) {
        this(stream, source, BlockSource.BLOCK_BYTES, ReadAhead.SERIAL_BYTES);
    }

    Lines(InputStream stream, String source, int blockBytes, int serialBytes) {
        cursor = new Cursor(new ReadAhead(MappedInput.ifLarge(stream), blockBytes, serialBytes), source);
        titleAllowed = true;
    }

    /** Lines for a scout, which gives them one block at a time. */
    Lines() {
        cursor = new Cursor(null, "block");
    }

    /** Returns the number of values, or of digits if they are not separated. */
    public int count() {
        return packer.count();
    }

    public boolean isSeparated() {
        return separator != NO_SEPARATOR;
    }

    /** Returns whether each thing counted is a single 0 or 1. */
    public boolean isBinary() {
        return packer.isBinary();
    }

    /** Returns the 64 bits from this one on, with zeros past the line's end. */
    public long bitsFrom(int index) {
        long low = packer.word(index >>> 6) >>> index;
        return (index & 63) == 0 || index >>> 6 == count() >>> 6 ? low : low | packer.word((index >>> 6) + 1) << -index;
    }

    /** Returns an error that points at this line. */
    public InputException error(String problem) {
        return cursor.error(cursor.line, problem);
    }

    /** Returns the index at which the line starts in its block. */
    int start() {
        return start;
    }

    boolean isPair() {
        return isSeparated() && count() == 2;
    }

    /** Moves to the next line that holds values, and returns whether there is one. */
    boolean next() {
        boolean found = false;
        while (!found && cursor.hasText()) {
            start = cursor.at;
            found = isDigit(cursor.text[cursor.at]) || findValues();
            if (found) {
                scanValues();
            }
            if (cursor.text[cursor.at] != '\n') {
                expectNewline();
            }
            cursor.at++;
            cursor.line++;
        }
        return found;
    }

    /** Passes whatever comes before a line's first value, and returns whether there is one. */
    private boolean findValues() {
        if (Strays.isByteOrderMark(cursor.text, cursor.at)) {
            cursor.at += 3;
        }
        boolean emptyCell = false;
        for (int next = peek(); Ascii.isSeparator(next); next = advance()) {
            emptyCell |= next != ' ';
        }
        if (isDigit(peek())) {
            if (emptyCell) {
                throw cursor.stop("found an empty cell at the start of the line, expected a value");
            }
            return true;
        }
        boolean isTitle = titleAllowed && Strays.isLetter(cursor.text, cursor.at);
        titleAllowed &= !isTitle;
        if (isTitle || peek() == '#') {
            // A NUL ends it too, so that UTF-16 is named even where it starts with words.
            int next = peek();
            while (next != '\n' && next != '\r' && next != 0) {
                next = advance();
            }
        }
        return false;
    }

    /** Packs a line's values, and stops at the first byte that is neither a digit nor a separator. */
    private void scanValues() {
        titleAllowed = false;
        valuesStart = cursor.at;
        numbersKept = false;
        packer.begin(cursor.bytesLeftInBlock());
        // A line is most likely separated as the last one was, and a second value proves it.
        if (isSeparated()) {
            cursor.at = packer.values(cursor.text, valuesStart, separator);
        }
        if (count() < 2) {
            separator = NO_SEPARATOR;
            packer.begin(0);
            cursor.at = packer.digits(cursor.text, valuesStart);
        }
        if (cursor.text[cursor.at] != '\n') {
            scanRest();
        }
        packer.end();
        if (isPair()) {
            keepNumbers();
        }
    }

    /** Goes on from the end of some digits. */
    private void scanRest() {
        while (true) {
            int gap = NO_SEPARATOR;
            boolean emptyCell = false;
            while (true) {
                int next = cursor.text[cursor.at];
                if (next == ' ') {
                    gap = gap == NO_SEPARATOR ? next : gap;
                    cursor.at++;
                } else if (Ascii.isSeparator(next)) {
                    emptyCell |= gap != NO_SEPARATOR && gap != ' ';
                    gap = next;
                    cursor.at++;
                } else if (cursor.at == cursor.length) {
                    continueInNextBlock();
                } else {
                    break;
                }
            }
            if (!isDigit(cursor.text[cursor.at])) {
                return;
            }
            if (emptyCell) {
                throw cursor.stop("found an empty cell between two separators, expected a value");
            }
            if (!isSeparated() && gap != NO_SEPARATOR) {
                separator = gap;
                packer.joinDigits();
            } else if (gap != NO_SEPARATOR && gap != separator) {
                throw cursor.stop(Strays.mixed(separator, gap));
            } else if (gap == NO_SEPARATOR && isSeparated()) {
                packer.reopenValue();
            }
            cursor.at = isSeparated()
                    ? packer.values(cursor.text, cursor.at, separator)
                    : packer.digits(cursor.text, cursor.at);
        }
    }

    private void continueInNextBlock() {
        if (count() > MAX_VALUES) {
            throw cursor.stop("found over two billion digits or values on a line, expected a case within the limits");
        }
        keepNumbers();
        peek();
        packer.reserve(cursor.length);
    }

    /** Reads the line's first two numbers, while its first block is still at hand. */
    private void keepNumbers() {
        byte[] text = cursor.text;
        int index = valuesStart;
        for (int taken = 0; taken < 2 && !numbersKept; taken++) {
            while (index < cursor.length && !isDigit(text[index])) {
                index++;
            }
            long number = 0;
            while (isDigit(text[index])) {
                number = Math.min(number * 10 + text[index++] - '0', Integer.MAX_VALUE);
            }
            first = second;
            second = index == cursor.length ? Integer.MAX_VALUE : (int) number;
        }
        numbersKept = true;
    }

    private void expectNewline() {
        if (peek() == '\r' && advance() != '\n') {
            throw cursor.stop(
                    "found a carriage return with no line feed after it, expected lines that end in LF or CRLF");
        }
        if (peek() != '\n') {
            throw cursor.stop(Strays.describe(cursor.text, cursor.at));
        }
    }

    /** Returns the next byte of a line. The input's last block ends in a newline, so there always is one. */
    private int peek() {
        return cursor.hasText() ? cursor.text[cursor.at] : '\n';
    }

    private int advance() {
        cursor.at++;
        return peek();
    }
}
