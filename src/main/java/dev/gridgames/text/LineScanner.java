package dev.gridgames.text;

import static dev.gridgames.text.Ascii.isDigit;

import java.io.IOException;

/** The grammar of a line, for both games: turns a block of text into a {@link LineBlock}. One thread uses each. */
final class LineScanner {
    /** A little more than the edges of the largest board, which may all stand on one line. */
    private static final int MAX_VALUES = 2_010_000_000;

    private static final int NO_SEPARATOR = 0;
    private static final long NOT_READ = -1;

    private final BlockSource source;
    private final BlockSource.Text text = new BlockSource.Text();
    private final LinePacker packer = new LinePacker();
    private LineBlock block = new LineBlock();
    private int at;
    private int lineStart;
    private long leadingNumbers;
    private int separator = NO_SEPARATOR;

    /** Ends the scan of a block at a bad line. */
    private static final class BadLine extends Exception {
        private static final long serialVersionUID = 1;

        BadLine(String problem) {
            super(problem);
        }
    }

    LineScanner(BlockSource source) {
        this.source = source;
    }

    /** Takes the next block's text. Returns whether the scan will read on, because a line outgrows the block. */
    boolean load() throws IOException {
        source.fill(text);
        at = 0;
        return text.unfinished;
    }

    int loadedBytes() {
        return text.length;
    }

    /** Scans the loaded text, up to its first bad line. */
    void scan(LineBlock into) throws IOException {
        block = into;
        packer.writeTo(into.words);
        try {
            int next = 0;
            while (next < text.length) {
                next = scanLine(next);
            }
        } catch (BadLine bad) {
            into.problem = bad.getMessage();
        }
    }

    /** Scans a line and any {@link Repeats} of it, and returns the start of the next. */
    private int scanLine(int start) throws IOException, BadLine {
        at = start;
        boolean unindented = isDigit(text.bytes[start]);
        if (!unindented && !findValues()) {
            int next = newline() + 1;
            block.lines++;
            return next;
        }
        boolean inOneBlock = !text.unfinished;
        int record = block.size;
        int next = scanValues(at) + 1;
        block.lines++;
        if (!unindented || !inOneBlock || block.size != record + Repeats.RECORD_WORDS) {
            return next;
        }
        if (packer.isBinary()) {
            return Repeats.ofBits(text, start, next, separator, block);
        }
        return separator == NO_SEPARATOR ? next : Repeats.ofNumbers(text, next, separator, packer, block);
    }

    /** Passes whatever comes before a line's first value, and returns whether there is one. */
    private boolean findValues() throws IOException, BadLine {
        if (Strays.isByteOrderMark(text.bytes, at)) {
            at += 3;
        }
        boolean emptyCell = false;
        for (int next = peek(); next == ' ' || isMark(next); next = advance()) {
            emptyCell |= next != ' ';
        }
        if (isDigit(peek())) {
            if (emptyCell) {
                throw new BadLine("found an empty cell at the start of the line, expected a value");
            }
            return true;
        }
        boolean mayBeTitle = block.size == 0 && block.title == null && Strays.isLetter(text.bytes, at);
        if (mayBeTitle) {
            block.title = Strays.describe(text.bytes, at);
            block.titleLine = block.lines;
        }
        if (mayBeTitle || peek() == '#') {
            // A NUL ends it too, so that UTF-16 is named even where it starts with words.
            int next = peek();
            while (next != '\n' && next != '\r' && next != 0) {
                next = advance();
            }
        }
        return false;
    }

    /** Records a line of values, and returns the index of its newline. */
    private int scanValues(int start) throws IOException, BadLine {
        lineStart = start;
        leadingNumbers = NOT_READ;
        packer.begin(block.size + 1);
        reserve(start);
        // A line is most likely separated as the last one was, and a second value proves it.
        int newline = separator == NO_SEPARATOR ? start : packer.values(text.bytes, start, separator);
        if (packer.count() < 2) {
            separator = NO_SEPARATOR;
            packer.begin(block.size + 1);
            newline = packer.digits(text.bytes, start);
        }
        if (text.bytes[newline] != '\n') {
            at = newline;
            newline = scanRest();
        }
        int flags =
                (separator == NO_SEPARATOR ? 0 : LineBlock.SEPARATED) | (packer.isBinary() ? 0 : LineBlock.NOT_BINARY);
        int end = packer.end();
        if (flags == (LineBlock.SEPARATED | LineBlock.NOT_BINARY) && packer.count() == 2) {
            flags |= LineBlock.NUMBERED;
            block.words[end++] = leadingNumbers();
        }
        block.words[block.size] = (long) packer.count() << 32 | (long) block.lines << LineBlock.LINE_SHIFT | flags;
        block.size = end;
        return newline;
    }

    /** Scans from the end of some digits to the end of the line, and returns the index of its newline. */
    private int scanRest() throws IOException, BadLine {
        while (true) {
            int gap = NO_SEPARATOR;
            boolean emptyCell = false;
            while (true) {
                int next = text.bytes[at];
                if (isMark(next)) {
                    emptyCell |= isMark(gap);
                    gap = next;
                    at++;
                } else if (next == ' ') {
                    gap = gap == NO_SEPARATOR ? next : gap;
                    at++;
                } else if (at == text.length) {
                    continueValues();
                } else {
                    break;
                }
            }
            if (!isDigit(text.bytes[at])) {
                return newline();
            }
            if (emptyCell) {
                throw new BadLine("found an empty cell between two separators, expected a value");
            }
            if (separator == NO_SEPARATOR && gap != NO_SEPARATOR) {
                separator = gap;
                packer.joinDigits();
            } else if (gap != NO_SEPARATOR && gap != separator) {
                throw new BadLine(Strays.mixed(separator, gap));
            } else if (gap == NO_SEPARATOR && separator != NO_SEPARATOR) {
                packer.reopenValue();
            }
            at = separator == NO_SEPARATOR ? packer.digits(text.bytes, at) : packer.values(text.bytes, at, separator);
        }
    }

    /** Moves on to the next block in the middle of a line of values. */
    private void continueValues() throws IOException, BadLine {
        if (packer.count() > MAX_VALUES) {
            throw new BadLine("found over two billion digits or values on a line, expected a case within the limits");
        }
        leadingNumbers = leadingNumbers();
        load();
        reserve(0);
    }

    /** Makes room for this line's record, should the line take up the rest of the text. */
    private void reserve(int from) {
        int needed = (packer.count() >>> 6) + LineBlock.mostWords(text.length - from);
        if (block.size + needed > block.words.length) {
            block.reserve(needed);
            packer.writeTo(block.words);
        }
    }

    /** Returns the line's first two numbers. One that is too large to be a size reads as the largest int. */
    private long leadingNumbers() {
        if (leadingNumbers != NOT_READ) {
            return leadingNumbers;
        }
        long numbers = 0;
        int index = lineStart;
        for (int taken = 0; taken < 2; taken++) {
            while (index < text.length && !isDigit(text.bytes[index])) {
                index++;
            }
            long number = 0;
            while (isDigit(text.bytes[index])) {
                number = Math.min(number * 10 + text.bytes[index++] - '0', Integer.MAX_VALUE);
            }
            numbers = numbers << 32 | (index == text.length ? Integer.MAX_VALUE : number);
        }
        return numbers;
    }

    /** Expects the end of the line, and returns the index of its newline. */
    private int newline() throws IOException, BadLine {
        if (peek() == '\r' && advance() != '\n') {
            throw new BadLine(
                    "found a carriage return with no line feed after it, expected lines that end in LF or CRLF");
        }
        if (text.bytes[at] != '\n') {
            throw new BadLine(Strays.describe(text.bytes, at));
        }
        return at;
    }

    private int peek() throws IOException {
        if (at == text.length) {
            load();
        }
        return text.bytes[at];
    }

    private int advance() throws IOException {
        at++;
        return peek();
    }

    private static boolean isMark(int character) {
        return character == ',' || character == '\t' || character == ';';
    }
}
