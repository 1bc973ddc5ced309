package dev.gridgames.text;

import static dev.gridgames.text.Ascii.EACH_BYTE;
import static dev.gridgames.text.Ascii.EACH_PAIR;
import static dev.gridgames.text.Ascii.TOP_BITS;
import static dev.gridgames.text.Ascii.isDigit;
import static dev.gridgames.text.Ascii.isSeparator;
import static dev.gridgames.text.Ascii.word;

/**
 * Takes the lines that are exactly what the reader expects next, in their plainest form. It judges nothing: at any
 * other line it stops, and leaves that line to the grammar in {@link LineScanner}.
 */
final class PlainLines {
    /** More than a size needs, and too few to overflow. */
    private static final int MAX_SIZE_DIGITS = 9;

    /** The most that is read past a row's start: 64 digits, their separators, and a word of ending. */
    static final int REACH = 2 * Long.SIZE + Long.BYTES;

    /** The most values whose bits and marker stay clear of the packer's {@link LinePacker#FULL}. */
    static final int FEW_VALUES = 52;

    private PlainLines() {}

    /** Takes two numbers with one separator between them, and returns whether it did. */
    static boolean header(LineScanner lines) {
        byte[] text = lines.text();
        int start = lines.at();
        int at = start;
        int first = 0;
        for (; isDigit(text[at]); at++) {
            first = 10 * first + text[at] - '0';
        }
        int gap = at++;
        if (gap == start || gap - start > MAX_SIZE_DIGITS || !isSeparator(text[gap])) {
            return false;
        }
        int second = 0;
        for (; isDigit(text[at]); at++) {
            second = 10 * second + text[at] - '0';
        }
        int ending = endingLength(text, at);
        if (at == gap + 1 || at - gap - 1 > MAX_SIZE_DIGITS || ending == 0) {
            return false;
        }
        lines.passPair(at + ending, first, second);
        return true;
    }

    /**
     * Takes rows of up to 64 single digits that are laid out as the first one is. Their length is known, so no row waits for the
     * end of the last to be found.
     *
     * <p>An xor with the expected text leaves each digit's value, and clears each separator. Adding a bias then sets the
     * top bit of any byte that is too large: above 9 for a number, 1 for an edge, and 0 for a separator. One
     * multiplication gathers the digits' lowest bits.
     *
     * <pre>
     *  text       '1' ' ' '4' ' ' '7' ',' '2' ' '
     *  expected   '0' ' ' '0' ' ' '0' ' ' '0' ' '
     *  xor        01  00  04  00  07  0C  02  00     parities 1, 0, 1, 0
     *  bias       76  7F  76  7F  76  7F  76  7F
     *  sum        77  7F  7A  7F  7D  8B  78  7F     the comma sets a top bit, so this row is left to the grammar
     * </pre>
     *
     * @return the rows taken, at most {@code most}
     */
    static int digitRows(LineScanner lines, boolean edges, int values, long[] rows, int start, int stride, int most) {
        byte[] text = lines.text();
        int at = lines.at();
        int separator = text[at + 1];
        boolean separated = values > 1 && (!edges || !isDigit(separator));
        int body = separated ? 2 * values - 1 : values;
        int endingLength = endingLength(text, at + body);
        if ((separated && !isSeparator(separator)) || endingLength == 0) {
            return 0;
        }
        int period = body + endingLength;
        long inLastWord = -1L >>> (-8 * body);
        long digitBias = 0x7FL - (edges ? 1 : 9);
        long bias = separated ? (digitBias | 0x7F << 8) * EACH_PAIR : digitBias * EACH_BYTE;
        // Expecting 1s of edges sets the bit of each 0.
        long ones = !edges ? 0 : separated ? EACH_PAIR : EACH_BYTE;
        long expected = (separated ? Ascii.separatedZeros(separator) : Ascii.ZEROS) | ones;
        long gather = separated ? Ascii.GATHER_PAIRS : Ascii.GATHER_BYTES;
        int perWord = separated ? 4 : 8;
        int row = start;
        int end = start + most * stride;
        int taken = 0;
        // The zero byte after the block fits no row, so neither loop needs to look for the block's end.
        if (period <= Long.BYTES) {
            long line = (expected & inLastWord) | (word(text, at) & ~inLastWord);
            long lineBias = (bias & inLastWord) | (~TOP_BITS & ~inLastWord);
            long inLine = -1L >>> (-8 * period);
            do {
                long cells = (word(text, at) ^ line) & inLine;
                if (((cells + lineBias | cells) & TOP_BITS) != 0) {
                    break;
                }
                rows[row] = ((cells & EACH_BYTE) * gather) >>> -perWord;
                at += period;
                taken++;
            } while ((row += stride) != end);
        } else {
            long ending = word(text, at + body);
            long inEnding = -1L >>> (-8 * endingLength);
            int lastWord = (body - 1) & -Long.BYTES;
            do {
                long cells = (word(text, at + lastWord) ^ expected) & inLastWord;
                long sums = cells + bias | cells;
                long bits = ((cells & EACH_BYTE) * gather) >>> -perWord;
                for (int next = at + lastWord; next != at; ) {
                    next -= Long.BYTES;
                    cells = word(text, next) ^ expected;
                    sums |= cells + bias | cells;
                    bits = bits << perWord | ((cells & EACH_BYTE) * gather) >>> -perWord;
                }
                if (((sums & TOP_BITS) | ((word(text, at + body) ^ ending) & inEnding)) != 0) {
                    break;
                }
                rows[row] = bits;
                at += period;
                taken++;
            } while ((row += stride) != end);
        }
        lines.pass(at, taken);
        return taken;
    }

    /** Takes rows of at most {@link #FEW_VALUES} numbers, whose bits never leave a register. */
    static int shortRows(LineScanner lines, int values, long[] rows, int start, int stride, int most) {
        byte[] text = lines.text();
        int at = lines.at();
        int separator = lines.likelySeparator();
        int taken = 0;
        for (; taken != most && isDigit(text[at]); taken++) {
            long marked = LinePacker.MARKER;
            long previous = -1;
            int stop = at;
            while (true) {
                long word = word(text, stop);
                long classes = Ascii.classes(word);
                long before = classes << 8 | previous >>> 56;
                long gaps = Ascii.gaps(classes);
                long ends = gaps & ~(before >>> 7);
                long irregular = LinePacker.irregular(word, gaps, ends, separator);
                marked = LinePacker.withEnds(marked, ends & (irregular ^ irregular - 1), before);
                if ((irregular | marked & LinePacker.FULL) != 0) {
                    stop += Long.numberOfTrailingZeros(irregular) >>> 3;
                    break;
                }
                previous = classes;
                stop += Long.BYTES;
            }
            int ending = endingLength(text, stop);
            if (ending == 0 || (marked & ~LinePacker.FOOT) << values != LinePacker.MARKER) {
                break;
            }
            rows[start + taken * stride] = marked >>> -values;
            at = stop + ending;
        }
        lines.pass(at, taken);
        return taken;
    }

    /** Takes rows of any numbers that the packer is sure of. */
    static int longRows(
            LineScanner lines, LinePacker packer, int values, long[] rows, int start, int stride, int most) {
        byte[] text = lines.text();
        int at = lines.at();
        int separator = lines.likelySeparator();
        int taken = 0;
        for (; taken != most && isDigit(text[at]); taken++) {
            packer.begin(lines.bytesLeft());
            int stop = packer.numbers(text, values > Long.SIZE ? packer.loneBits(text, at, separator) : at, separator);
            int ending = endingLength(text, stop);
            if (ending == 0 || packer.count() != values) {
                break;
            }
            packer.copyTo(rows, start + taken * stride);
            at = stop + ending;
        }
        lines.pass(at, taken);
        return taken;
    }

    /** Returns the length of a line's ending, with its trailing separators, or 0 if none ends within a word. */
    private static int endingLength(byte[] text, int from) {
        if (text[from] == '\n') {
            return 1;
        }
        int at = from;
        while (at < from + Long.BYTES - 2 && isSeparator(text[at])) {
            at++;
        }
        at += text[at] == '\r' ? 1 : 0;
        return text[at] == '\n' ? at + 1 - from : 0;
    }
}
