package dev.gridgames.text;

import static dev.gridgames.text.Ascii.isDigit;

import dev.gridgames.InputException;
import dev.gridgames.text.Preview.LinePart;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of a line, for both games. It reads a line as bits, one for each value: the parity of its last digit. A
 * line with a single number gets a bit for each digit instead, since only the game knows whether that is a number or a
 * row of edges. A block may end at any byte, and the scanner goes on from there in the next.
 *
 * <pre>
 *  "7, 0, 14"   count 3, separated, not binary    bits 1, 0, 0
 *  "0011"       count 4, binary                   bits 0, 0, 1, 1
 *  "20 35"      count 2, separated, not binary    bits 0, 1    a pair: it may be a header
 * </pre>
 */
public final class LineScanner {
    private static final int NO_SEPARATOR = 0;
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    /** A little more than the edges of the largest board, which may all stand on one line. */
    private static final int MAX_VALUES = 2_010_000_000;

    private final String source;
    private final LinePacker packer;
    private byte[] text = new byte[Long.SIZE];
    private int length;
    private int at;
    private List<LinePart> parts = List.of();

    /** The newlines passed, which makes it the number of the line just read. */
    private long line;

    /** Holds until the title or the first values. */
    private boolean titleAllowed = true;

    // What the latest line holds.
    private int separator = NO_SEPARATOR;
    private int valuesStart;
    private int valuesEnd;
    private int first;
    private int second;

    // How far an unfinished line has come.
    private boolean begun;
    private int lineStart;
    private boolean hasValues;
    private boolean inComment;
    private boolean afterReturn;
    private int gap = NO_SEPARATOR;
    private boolean emptyCell;
    private final byte[] character = new byte[4];
    private int characterBytes;

    LineScanner(String source, LinePacker packer) {
        this.source = source;
        this.packer = packer;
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

    /** Returns the 64 bits from this one on. Those past the line's end may be anything. */
    public long bitsFrom(int index) {
        return packer.bitsFrom(index);
    }

    /** Returns an error that points at this line. */
    public InputException error(String problem) {
        return new InputException(source, line, problem);
    }

    boolean isPair() {
        return isSeparated() && count() == 2;
    }

    /** Returns the first number of a header. One that is too large to be a size reads as the largest int. */
    int first() {
        return first;
    }

    int second() {
        return second;
    }

    int likelySeparator() {
        return isSeparated() ? separator : ' ';
    }

    byte[] text() {
        return text;
    }

    int at() {
        return at;
    }

    int bytesLeft() {
        return length - at;
    }

    long line() {
        return line;
    }

    boolean isAtLineStart() {
        return !begun;
    }

    /** Returns where the line in hand starts. It must have begun in this block. */
    int lineStart() {
        return begun ? lineStart : at;
    }

    /** Returns the values of the latest line, whether or not it is finished. It must have begun in this block. */
    LinePart part() {
        return new LinePart(valuesStart, valuesEnd, separator, packer.bits(), count(), isBinary());
    }

    boolean isInValues() {
        return hasValues;
    }

    void enter(Block block, List<LinePart> previewed) {
        if (hasValues && count() > MAX_VALUES) {
            throw stop("found over two billion digits or values on a line, expected a case within the limits");
        }
        text = block.text;
        length = block.length;
        at = 0;
        parts = previewed;
        if (hasValues) {
            packer.reserve(length);
        }
    }

    /** Passes whole lines of values that were read some other way, up to this index. */
    void pass(int end, int lines) {
        at = end;
        line += lines;
    }

    /** Passes the blank lines that come next, and returns whether there were any. */
    boolean passBlankLines() {
        int start = at;
        for (int blank; !isDigit(text[at]) && (blank = Ascii.endingLength(text, at)) > 0; ) {
            pass(at + blank, 1);
        }
        return at > start;
    }

    /** Passes so many lines unread, or goes to the end of a block that has fewer and returns false. */
    boolean skip(int count) {
        int left = count;
        for (int from = at; from < length; from += Long.BYTES) {
            long newlines = Ascii.newlines(Ascii.word(text, from));
            int here = (int) (((newlines >>> 7) * Ascii.EACH_BYTE) >>> 56);
            if (here >= left) {
                for (; left > 1; left--) {
                    newlines &= newlines - 1;
                }
                int end = from + (Long.numberOfTrailingZeros(newlines) >>> 3) + 1;
                pass(Math.min(end, length), count);
                return end <= length;
            }
            left -= here;
        }
        at = length;
        return false;
    }

    void passPair(int end, int left, int right) {
        pass(end, 1);
        titleAllowed = false;
        first = left;
        second = right;
    }

    /** Starts afresh at an index of this block, as if a line began there and no title could follow. */
    void restart(int index, long linesBefore) {
        at = index;
        line = linesBefore;
        titleAllowed = false;
        endLine();
    }

    /**
     * Reads to the end of the next line that holds values and returns true, or to the block's end and returns false. As
     * one long method it is compiled once, and not again inside each of its callers.
     */
    boolean next(boolean asHeader) {
        while (at < length) {
            byte next = text[at];
            lineStart = lineStart();
            begun = true;
            if (characterBytes > 0) {
                takeCharacter(next);
            } else if (next == '\n') {
                boolean found = hasValues;
                pass(at + 1, 1);
                endLine();
                if (found) {
                    packer.end();
                    return true;
                }
            } else if (afterReturn) {
                throw stop("found a carriage return with no line feed after it, expected lines that end in LF or CRLF");
            } else if (next == '\r') {
                afterReturn = true;
                at++;
            } else if (inComment ? next != 0 : next == '#' && !hasValues) {
                // A NUL ends a comment, so that UTF-16 is named even where it starts with words.
                inComment = true;
                at++;
            } else if (Ascii.isSeparator(next)) {
                emptyCell |= next != ' ' && (!hasValues || (gap != NO_SEPARATOR && gap != ' '));
                gap = next == ' ' && gap != NO_SEPARATOR ? gap : next;
                at++;
            } else if (isDigit(next)) {
                if (hasValues) {
                    continueValues();
                } else {
                    beginValues();
                }
                do {
                    valuesEnd = pack();
                } while (!hasValues && dropsSeparator());
                if (asHeader && (!isSeparated() || isPair())) {
                    readNumbers();
                }
                at = valuesEnd;
                hasValues = true;
                gap = NO_SEPARATOR;
            } else {
                takeCharacter(next);
            }
        }
        return false;
    }

    private void endLine() {
        begun = false;
        hasValues = false;
        inComment = false;
        afterReturn = false;
        gap = NO_SEPARATOR;
        emptyCell = false;
    }

    /** Gathers the bytes of a character, which may only be a byte-order mark or the start of the title. */
    private void takeCharacter(byte next) {
        character[characterBytes++] = next;
        at++;
        // In UTF-8, the leading ones of a first byte count the character's bytes.
        if (next < 0
                && characterBytes < Math.min(Integer.numberOfLeadingZeros(~character[0] << 24), character.length)) {
            return;
        }
        int whole = new String(character, 0, characterBytes, StandardCharsets.UTF_8).codePointAt(0);
        characterBytes = 0;
        if (titleAllowed && Character.isLetter(whole)) {
            titleAllowed = false;
            inComment = true;
        } else if (whole != BYTE_ORDER_MARK || hasValues || gap != NO_SEPARATOR) {
            throw stop(BadCharacters.describe(whole, character[0]));
        }
    }

    private void beginValues() {
        if (emptyCell) {
            throw stop("found an empty cell at the start of the line, expected a value");
        }
        titleAllowed = false;
        valuesStart = at;
        packer.begin(bytesLeft());
        // A line is most likely separated as the last one was.
        LinePart part = partHere();
        separator = part == null ? separator : part.separator();
    }

    /** Starts the line again with no separator, and returns true, if no second value has proved the likely one. */
    private boolean dropsSeparator() {
        if (!isSeparated() || count() >= 2) {
            return false;
        }
        separator = NO_SEPARATOR;
        packer.begin(0);
        return true;
    }

    private void continueValues() {
        if (emptyCell) {
            throw stop("found an empty cell between two separators, expected a value");
        }
        if (!isSeparated() && gap != NO_SEPARATOR) {
            separator = gap;
            packer.joinDigits();
        } else if (gap != NO_SEPARATOR && gap != separator) {
            throw stop(BadCharacters.mixed(separator, gap));
        } else if (gap == NO_SEPARATOR && isSeparated()) {
            packer.reopenValue();
        }
    }

    /** Packs what it can from a digit on, and returns the index after the last digit packed. */
    private int pack() {
        LinePart part = partHere();
        if (part != null && part.separator() == separator) {
            packer.append(part.bits(), part.count(), part.binary());
            return part.end();
        }
        return isSeparated() ? packer.values(text, at, separator) : packer.digits(text, at);
    }

    private @Nullable LinePart partHere() {
        for (int index = 0; index < parts.size(); index++) {
            if (parts.get(index).start() == at) {
                return parts.get(index);
            }
        }
        return null;
    }

    /** Keeps the last two numbers of what was just packed. */
    private void readNumbers() {
        boolean startsNumber = !hasValues || gap != NO_SEPARATOR;
        for (int index = at; index < valuesEnd; index++) {
            if (isDigit(text[index])) {
                if (index == at ? startsNumber : !isDigit(text[index - 1])) {
                    first = second;
                    second = 0;
                }
                second = (int) Math.min(second * 10L + text[index] - '0', Integer.MAX_VALUE);
            }
        }
    }

    private InputException stop(String problem) {
        return new InputException(source, line + 1, problem);
    }
}
