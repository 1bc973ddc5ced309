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
    /** Too few digits to overflow. A longer header is left to the grammar. */
    private static final int MAX_HEADER_BYTES = 11;

    /** The most that is read past a row's start: 64 digits, their separators, and a word of ending. */
    static final int REACH = 2 * Long.SIZE + Long.BYTES;

    /** A longer row repays what the packer does once a line. */
    private static final int SHORT_ROW_BYTES = 32;

    private static final int FEW_VALUES = SHORT_ROW_BYTES / 2;

    /**
     * The most values in a group of short rows. The rest of a word is for the next word's values, and the packer's
     * foot.
     */
    private static final int GROUP_VALUES = 56;

    /** For each length of row, which values of a group end a line. */
    private static final long[] LINE_ENDS = new long[FEW_VALUES + 1];

    static {
        for (int values = 1; values <= FEW_VALUES; values++) {
            for (int end = values; end <= GROUP_VALUES; end += values) {
                LINE_ENDS[values] |= 1L << (end - 1);
            }
        }
    }

    private PlainLines() {}

    /**
     * Takes two numbers with one separator between them, and returns whether it did. A block seldom ends in a header,
     * and the JIT compiles again for each branch that it had never seen taken, so all the ways to fail share one.
     */
    static boolean header(LineScanner lines) {
        byte[] text = lines.text();
        int start = lines.at();
        int at = start;
        int first = 0;
        for (; isDigit(text[at]); at++) {
            first = 10 * first + text[at] - '0';
        }
        int gap = at++;
        int second = 0;
        for (; isDigit(text[at]); at++) {
            second = 10 * second + text[at] - '0';
        }
        int ending = endingLength(text, at);
        int negativeIfWrong = (gap - start - 1) | (at - gap - 2) | (start + MAX_HEADER_BYTES - at) | (ending - 1);
        if (negativeIfWrong < 0 || !isSeparator(text[gap])) {
            return false;
        }
        lines.passPair(at + ending, first, second);
        return true;
    }

    /**
     * Takes rows of up to 64 single digits that are laid out as the first one is. Their length is known, so no row
     * waits for the end of the last to be found.
     *
     * <p>An xor with the expected text leaves each digit's value, and clears each separator. Adding a bias then sets
     * the top bit of any byte that is too large: above 9 for a number, 1 for an edge, and 0 for a separator. One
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
        // The word with the last digit also holds the line's ending, or the start of it.
        int lastWord = (body - 1) & -Long.BYTES;
        int spill = period - lastWord - Long.BYTES;
        long inLine = spill >= 0 ? -1 : -1L >>> (8 * -spill);
        long lastExpected = (expected & inLastWord) | (word(text, at + lastWord) & ~inLastWord);
        long lastBias = (bias & inLastWord) | (~TOP_BITS & ~inLastWord);
        long spilt = word(text, at + lastWord + Long.BYTES);
        // The zero byte after the block fits no row, so the loop need not look for the block's end.
        do {
            long cells = (word(text, at + lastWord) ^ lastExpected) & inLine;
            long sums = cells + lastBias | cells;
            long bits = ((cells & EACH_BYTE) * gather) >>> -perWord;
            for (int next = at + lastWord; next != at; ) {
                next -= Long.BYTES;
                cells = word(text, next) ^ expected;
                sums |= cells + bias | cells;
                bits = bits << perWord | ((cells & EACH_BYTE) * gather) >>> -perWord;
            }
            if ((sums & TOP_BITS) != 0
                    || (spill > 0 && (word(text, at + lastWord + Long.BYTES) ^ spilt) << (-8 * spill) != 0)) {
                break;
            }
            rows[row] = bits;
            at += period;
            taken++;
        } while ((row += stride) != end);
        lines.pass(at, taken);
        return taken;
    }

    /** Returns whether the next row is one for {@link #shortRows}. */
    static boolean isShortRow(LineScanner lines, int values) {
        long newlines = 0;
        for (int offset = 0; offset < SHORT_ROW_BYTES; offset += Long.BYTES) {
            newlines |= Ascii.newlines(word(lines.text(), lines.at() + offset));
        }
        return values <= FEW_VALUES && newlines != 0;
    }

    /**
     * Takes rows of a few numbers, each followed by one separator or one newline. It packs straight through the
     * newlines, so no row waits for the end of the last to be found. Beside each value's parity it keeps a bit that
     * says whether a newline followed, and it checks those bits for a whole group of rows at once.
     */
    static int shortRows(LineScanner lines, int values, long[] rows, int start, int stride, int most) {
        byte[] text = lines.text();
        long separators = lines.likelySeparator() * EACH_BYTE;
        long toNewline = (long) '\n' - lines.likelySeparator();
        long lineEnds = LINE_ENDS[values];
        int group = Long.SIZE - Long.numberOfLeadingZeros(lineEnds);
        int at = lines.at();
        long parities = 0;
        long newlines = 0;
        int held = 0;
        int taken = 0;
        long previous = -1;
        while (true) {
            int wanted = Math.min(group, (most - taken) * values);
            for (; held < wanted; at += Long.BYTES) {
                long word = word(text, at);
                long classes = Ascii.classes(word);
                long before = classes << 8 | previous >>> 56;
                long gaps = Ascii.gaps(classes);
                // Bit 1 tells a newline from a space, a comma or a tab. Semicolons fail the test below.
                long breaks = word >>> 1 & gaps;
                long wrongGaps = (word ^ (separators + breaks * toNewline)) & ((gaps << 8) - gaps);
                if ((wrongGaps | (gaps & (before >>> 7))) != 0) {
                    break;
                }
                long entry = LinePacker.entry(gaps + (gaps & before));
                parities = parities >>> entry | entry;
                newlines = newlines >>> entry | LinePacker.entry(gaps + breaks);
                held += (int) entry;
                previous = classes;
            }
            int right = Math.min(Math.min(held, wanted), Long.numberOfTrailingZeros(newlines >>> -held ^ lineEnds));
            for (int left = right; left >= values; left -= values) {
                rows[start + taken++ * stride] = parities >>> -held & ~(-1L << values);
                held -= values;
            }
            if (right < group || taken == most) {
                break;
            }
        }
        if (taken > 0) {
            // The last word may have run past the last row taken.
            int end = at;
            for (int extra = Long.bitCount(newlines & ~(-1L >>> held)); extra > 0 || text[end - 1] != '\n'; end--) {
                extra -= text[end - 1] == '\n' ? 1 : 0;
            }
            lines.pass(end, taken);
        }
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
