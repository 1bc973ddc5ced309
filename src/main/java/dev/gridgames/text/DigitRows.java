package dev.gridgames.text;

import static dev.gridgames.text.Ascii.EACH_BYTE;
import static dev.gridgames.text.Ascii.EACH_PAIR;
import static dev.gridgames.text.Ascii.TOP_BITS;
import static dev.gridgames.text.Ascii.word;

import org.jspecify.annotations.Nullable;

/**
 * Takes rows of up to 64 single digits that all follow one pattern. Their length is known, so no row waits for the end
 * of the last to be found.
 *
 * <p>An xor with the expected text leaves each digit's value, and clears each separator. Adding a bias then sets the
 * top bit of any byte that is too large: above 9 for a number, 1 for an edge, and 0 for a separator. One multiplication
 * gathers the digits' lowest bits.
 *
 * <pre>
 *  text       '1' ' ' '4' ' ' '7' ',' '2' ' '
 *  expected   '0' ' ' '0' ' ' '0' ' ' '0' ' '
 *  xor        01  00  04  00  07  0C  02  00     parities 1, 0, 1, 0
 *  bias       76  7F  76  7F  76  7F  76  7F
 *  sum        77  7F  7A  7F  7D  8B  78  7F     the comma sets a top bit, so this row is not taken
 * </pre>
 */
final class DigitRows {
    /**
     * The word with the last digit also holds the line's ending, or the start of it. The rest spills into the next.
     *
     * @param period the bytes from one row to the next
     * @param lastWord where the word with the last digit starts
     * @param spilt the word that ends with the line, if the ending spills
     */
    private record Pattern(
            int period,
            long expected,
            long bias,
            boolean separated,
            int lastWord,
            long lastExpected,
            long lastBias,
            long inLine,
            long spilt) {}

    private final LineScanner lines;
    private final boolean edges;

    /** For each number of values, the pattern that last took a row. */
    private final @Nullable Pattern[] patterns = new Pattern[Long.SIZE + 1];

    DigitRows(LineScanner lines, boolean edges) {
        this.lines = lines;
        this.edges = edges;
    }

    /**
     * Stores at most so many rows from the scanner's place, a word each, and returns their number. As one long method
     * it is compiled once, and not inside each of its callers.
     */
    int take(byte[] text, int from, long[] rows, int start, int most, int values) {
        Pattern pattern = patterns[values];
        if (pattern == null) {
            pattern = patternOfNextLine(values);
            if (pattern == null) {
                return 0;
            }
            patterns[values] = pattern;
        }
        int at = from;
        int lastWord = pattern.lastWord;
        long expected = pattern.expected;
        // Most inputs have one kind of row, and the compiler then makes these two constants.
        long gather = pattern.separated ? Ascii.GATHER_PAIRS : Ascii.GATHER_BYTES;
        int perWord = pattern.separated ? 4 : 8;
        long bias = pattern.bias;
        long lastExpected = pattern.lastExpected;
        long lastBias = pattern.lastBias;
        long inLine = pattern.inLine;
        int period = pattern.period;
        int row = start;
        int end = start + most;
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
            int spill = period - lastWord - Long.BYTES;
            if ((sums & TOP_BITS) != 0
                    || (spill > 0 && (word(text, at + period - Long.BYTES) ^ pattern.spilt) >>> (-8 * spill) != 0)) {
                break;
            }
            rows[row] = bits;
            at += period;
        } while (++row != end);
        lines.pass(at, row - start);
        return row - start;
    }

    /** Drops a pattern that has taken nothing. */
    void forget(int values) {
        patterns[values] = null;
    }

    /** Returns nothing if the line does not end where so many digits would. */
    private @Nullable Pattern patternOfNextLine(int values) {
        byte[] text = lines.text();
        int at = lines.at();
        int separator = text[at + 1];
        boolean separated = values > 1 && (!edges || !Ascii.isDigit(separator));
        int body = separated ? 2 * values - 1 : values;
        int ending = Ascii.endingLength(text, at + body);
        if ((separated && !Ascii.isSeparator(separator)) || ending == 0 || ending > Long.BYTES) {
            return null;
        }
        long inBody = -1L >>> (-8 * body);
        long digitBias = 0x7FL - (edges ? 1 : 9);
        long bias = separated ? (digitBias | 0x7F << 8) * EACH_PAIR : digitBias * EACH_BYTE;
        // Expecting 1s of edges sets the bit of each 0.
        long ones = !edges ? 0 : separated ? EACH_PAIR : EACH_BYTE;
        long expected = (separated ? Ascii.separatedZeros(separator) : Ascii.ZEROS) | ones;
        int lastWord = (body - 1) & -Long.BYTES;
        int spill = body + ending - lastWord - Long.BYTES;
        return new Pattern(
                body + ending,
                expected,
                bias,
                separated,
                lastWord,
                (expected & inBody) | (word(text, at + lastWord) & ~inBody),
                (bias & inBody) | (~TOP_BITS & ~inBody),
                spill >= 0 ? -1 : -1L >>> (8 * -spill),
                spill > 0 ? word(text, at + lastWord + spill) : 0);
    }
}
