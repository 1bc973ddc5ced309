package dev.gridgames.text;

import static dev.gridgames.text.Ascii.EACH_BYTE;
import static dev.gridgames.text.Ascii.EACH_PAIR;
import static dev.gridgames.text.Ascii.TOP_BITS;
import static dev.gridgames.text.Ascii.word;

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
    private DigitRows() {}

    /**
     * Stores at most so many rows, a word each, and returns their number. The first row sets the pattern. As one long
     * method it is compiled once, and not inside each of its callers.
     */
    static int take(LineScanner lines, boolean edges, int values, long[] rows, int start, int most) {
        byte[] text = lines.text();
        int at = lines.at();
        int separator = text[at + 1];
        boolean separated = values > 1 && (!edges || !Ascii.isDigit(separator));
        int body = separated ? 2 * values - 1 : values;
        int ending = separated && !Ascii.isSeparator(separator) ? 0 : Ascii.endingLength(text, at + body);
        if (ending == 0) {
            return 0;
        }
        // Most inputs have one kind of row, and the compiler then makes these constants.
        long gather = separated ? Ascii.GATHER_PAIRS : Ascii.GATHER_BYTES;
        int perWord = separated ? 4 : 8;
        long digitBias = 0x7FL - (edges ? 1 : 9);
        long bias = separated ? (digitBias | 0x7F << 8) * EACH_PAIR : digitBias * EACH_BYTE;
        // Expecting 1s of edges sets the bit of each 0.
        long ones = !edges ? 0 : separated ? EACH_PAIR : EACH_BYTE;
        long expected = (separated ? Ascii.separatedZeros(separator) : Ascii.ZEROS) | ones;

        // The word with the last digit also holds the line's ending, or the start of it. The rest spills into the next.
        int period = body + ending;
        int lastWord = (body - 1) & -Long.BYTES;
        int spill = period - lastWord - Long.BYTES;
        long inBody = -1L >>> (-8 * body);
        long inLine = -1L >>> (-8 * Math.min(spill, 0));
        long lastExpected = (expected & inBody) | (word(text, at + lastWord) & ~inBody);
        long lastBias = (bias & inBody) | (~TOP_BITS & ~inBody);
        long spilt = spill > 0 ? word(text, at + lastWord + spill) : 0;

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
            if ((sums & TOP_BITS) != 0
                    || (spill > 0 && (word(text, at + lastWord + spill) ^ spilt) >>> (-8 * spill) != 0)) {
                break;
            }
            rows[row] = bits;
            at += period;
        } while (++row != end);
        lines.pass(at, row - start);
        return row - start;
    }
}
