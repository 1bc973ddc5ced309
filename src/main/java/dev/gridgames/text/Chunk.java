package dev.gridgames.text;

import static dev.gridgames.text.Ascii.word;

/**
 * Finds the numbers in 64 bytes of text, with no step for each byte or each number. In every mask, bit i is byte i.
 *
 * <p>The eight words are transposed, so that each holds the same bit of all 64 bytes. A few logical steps then tell the
 * digits from the rest. A number <em>ends</em> at a byte that is no digit and follows one, and a table squeezes the
 * parities at the ends together.
 *
 * <pre>
 *  text            '1' '7' ' ' '4' '0' '8' ' ' '5'
 *  digits           1   1   0   1   1   1   0   1
 *  ends             0   0   1   0   0   0   1   0     the 5 ends later, perhaps in the next chunk
 *  odd before it    0   0   1   0   0   0   0   0
 *  by pairs           0       2       0       1       0 is no end, 1 an even number and 2 an odd one
 *  parities         1   0
 * </pre>
 */
final class Chunk {
    static final int BYTES = Long.SIZE;

    private static final long NIBBLES = 0x0F0F0F0F0F0F0F0FL;
    private static final long PAIRS = 0x3333333333333333L;
    private static final long BITS = 0x5555555555555555L;

    /** A class of its own, so that an input which needs no chunk does not wait for it. */
    private static final class Table {
        /** From the digits of eight pairs to their bits in the high byte, and the number of those in the low one. */
        static final char[] SQUEEZED = new char[1 << 16];

        static {
            fill(0, 0, 0, 0);
        }

        private static void fill(int index, int pairs, int bits, int count) {
            if (pairs == 8) {
                SQUEEZED[index] = (char) (bits << 8 | count);
                return;
            }
            fill(index, pairs + 1, bits, count);
            fill(index + (1 << (2 * pairs)), pairs + 1, bits, count + 1);
            fill(index + (2 << (2 * pairs)), pairs + 1, bits + (1 << count), count + 1);
        }
    }

    long ends;
    long newlines;
    long returns;

    /** What the grammar must judge: all but numbers that each end in the separator or a line's end, and spaces. */
    long irregular;

    /** A bit for each of the ends, in order. */
    long parities;

    /** In the same way, the numbers that start a line. Those after a chunk's only newline are left out. */
    long firsts;

    private long digits;
    private long odd;

    /** Forgets the chunk before. */
    void restart() {
        digits = 0;
        returns = 0;
    }

    /** Moves on to the next 64 bytes. As one long method it is compiled once, and not inside each of its callers. */
    void load(byte[] text, int at, int separator) {
        long word0 = word(text, at);
        long word7 = word(text, at + 56);
        long word1 = word(text, at + 8);
        long word2 = word(text, at + 16);
        long word3 = word(text, at + 24);
        long word4 = word(text, at + 32);
        long word5 = word(text, at + 40);
        long word6 = word(text, at + 48);

        // Each round halves the bits of a byte that a word holds, and doubles its bytes.
        long low0 = lows(word0, word4, 4, NIBBLES);
        long low1 = lows(word1, word5, 4, NIBBLES);
        long low2 = lows(word2, word6, 4, NIBBLES);
        long low3 = lows(word3, word7, 4, NIBBLES);
        long high0 = highs(word0, word4, 4, NIBBLES);
        long high1 = highs(word1, word5, 4, NIBBLES);
        long high2 = highs(word2, word6, 4, NIBBLES);
        long high3 = highs(word3, word7, 4, NIBBLES);
        long even01 = lows(low0, low2, 2, PAIRS);
        long odd01 = lows(low1, low3, 2, PAIRS);
        long even23 = highs(low0, low2, 2, PAIRS);
        long odd23 = highs(low1, low3, 2, PAIRS);
        long even45 = lows(high0, high2, 2, PAIRS);
        long odd45 = lows(high1, high3, 2, PAIRS);
        long even67 = highs(high0, high2, 2, PAIRS);
        long odd67 = highs(high1, high3, 2, PAIRS);
        long bit0 = lows(even01, odd01, 1, BITS);
        long bit1 = highs(even01, odd01, 1, BITS);
        long bit2 = lows(even23, odd23, 1, BITS);
        long bit3 = highs(even23, odd23, 1, BITS);
        long bit4 = lows(even45, odd45, 1, BITS);
        long bit5 = highs(even45, odd45, 1, BITS);
        long above63 = lows(even67, odd67, 1, BITS) | highs(even67, odd67, 1, BITS);

        long separated = 0;
        if (separator != ' ') {
            long differs = above63 | unlike(bit0, separator, 0) | unlike(bit1, separator, 1);
            differs |= unlike(bit2, separator, 2) | unlike(bit3, separator, 3);
            separated = ~(differs | unlike(bit4, separator, 4) | unlike(bit5, separator, 5));
        }
        long bit1Or2 = bit1 | bit2;
        long digit = bit5 & bit4 & ~((bit3 & bit1Or2) | above63);
        long space = bit5 & ~(above63 | bit4 | bit3 | bit1Or2 | bit0);
        // A newline is 1010 and a carriage return 1101.
        long breaks = bit3 & (bit1 ^ bit2) & (bit1 ^ bit0) & ~(above63 | bit5 | bit4);
        long known = digit | space | breaks | separated;

        long digitsNow = inOrder(digit);
        long oddNow = inOrder(bit0);
        ends = (digitsNow << 1 | digits >>> 63) & ~digitsNow;
        parities = squeeze(oddNow << 1 | odd >>> 63);
        digits = digitsNow;
        odd = oddNow;
        long lineEnds = breaks == 0 ? 0 : inOrder(breaks);
        newlines = lineEnds & ~oddNow;
        // A carry runs from each newline to the first end after it.
        firsts = (newlines & (newlines - 1)) == 0 ? 0 : squeeze(~ends + (newlines << 1));
        long wrong = ((lineEnds & oddNow) << 1 | returns >>> 63) & ~newlines;
        returns = lineEnds & oddNow;
        if (separator != ' ') {
            wrong |= inOrder(separated) ^ (ends & ~lineEnds);
        }
        irregular = known == -1 ? wrong : wrong | ~inOrder(known);
    }

    /** Returns the bits that stand at the ends, next to each other. Two ends never share a pair of bytes. */
    private long squeeze(long bits) {
        long ones = ends & bits;
        long pairs = ((ends | (ends >>> 1)) & BITS) + ((ones | (ones >>> 1)) & BITS);
        int first = Table.SQUEEZED[(int) pairs & 0xFFFF];
        int second = Table.SQUEEZED[(int) pairs >>> 16];
        int third = Table.SQUEEZED[(int) (pairs >>> 32) & 0xFFFF];
        int fourth = Table.SQUEEZED[(int) (pairs >>> 48) & 0xFFFF];
        return Integer.toUnsignedLong(
                ((fourth >>> 8 << third | third >>> 8) << second | second >>> 8) << first | first >>> 8);
    }

    /** Returns the masked fields of two words, with the second's above the first's. */
    private static long lows(long first, long second, int width, long mask) {
        return first ^ ((second ^ first >>> width) & mask) << width;
    }

    /** Returns their other fields in the same way. */
    private static long highs(long first, long second, int width, long mask) {
        return second ^ ((second ^ first >>> width) & mask);
    }

    private static long unlike(long bits, int character, int bit) {
        return bits ^ -(character >> bit & 1);
    }

    /** The rounds leave byte j of word k at bit 8j + k. This mirrors that square of bits, to 8k + j. */
    private static long inOrder(long bits) {
        long byTwos = swap(bits, 7, 0x00AA00AA00AA00AAL);
        return swap(swap(byTwos, 14, 0x0000CCCC0000CCCCL), 28, 0x00000000F0F0F0F0L);
    }

    private static long swap(long bits, int distance, long mask) {
        long differences = (bits ^ bits >>> distance) & mask;
        return bits ^ differences ^ differences << distance;
    }
}
