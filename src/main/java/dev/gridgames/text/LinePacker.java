package dev.gridgames.text;

import static dev.gridgames.text.Ascii.EACH_BYTE;
import static dev.gridgames.text.Ascii.PAST_NINE;
import static dev.gridgames.text.Ascii.classes;
import static dev.gridgames.text.Ascii.gaps;
import static dev.gridgames.text.Ascii.isDigit;
import static dev.gridgames.text.Ascii.parities;

import java.util.Arrays;

/**
 * Packs the regular stretches of a line into bits, eight bytes a load. Each method stops at the first byte that it is
 * not sure of, and leaves that byte to the grammar in {@link LineScanner}.
 *
 * <p>A number <em>ends</em> at a byte that is no digit and follows one. Each pair of bytes holds at most one end, so it
 * comes down to 0 (none), 1 (an even number) or 2 (an odd one). One multiplication gathers the four pairs into an
 * index, and a table gives the parities with the gaps squeezed out.
 *
 * <pre>
 *  text            '1' '7' ' ' '4' '0' '8' ' ' '5'
 *  gaps             0   0   1   0   0   0   1   0
 *  ends             0   0   1   0   0   0   1   0     each must be the separator
 *  odd before it    0   0   1   0   0   0   0   0
 *  by pairs           0       2       0       1       two values, odd then even; the 5 ends in the next word
 * </pre>
 */
final class LinePacker {
    private static final long SPACES = ' ' * EACH_BYTE;

    /** The bits that tell the digits 2 to 9 from 0 and 1. */
    private static final long ABOVE_ONE = 0x0E;

    /** Two values never end in neighbouring bytes, so each pair of bytes adds up to one digit in base 4. */
    private static final long GATHER_ENDS = 0x0101040410104040L;

    /** From four such digits (no value, even, odd) to the parities at the top of a word and their count at its foot. */
    private static final long[] ENDS = new long[256];

    /** Goes ahead of the parities as they are shifted in from the top, and so counts them. */
    private static final long MARKER = 1L << 63;

    /** The foot of a word, which the counts spoil. */
    private static final long FOOT = 7;

    /** With the marker here, another eight parities might push it into the foot. */
    private static final long FULL = 0xFF << 3;

    static {
        for (int ends = 1; ends < ENDS.length; ends++) {
            long later = ENDS[ends >> 2];
            ENDS[ends] = (ends & 3) == 0 ? later : later + 1 | (ends & 2L) << 62 >>> later;
        }
    }

    private long[] words = new long[0];
    private int next;
    private int count;
    private long pending;
    private boolean binary;

    /** Starts a line of at most this many bytes. */
    void begin(int bytes) {
        next = 0;
        count = 0;
        pending = 0;
        binary = true;
        reserve(bytes);
    }

    /** Makes room for this many more bytes of the line. */
    void reserve(int bytes) {
        int needed = next + (bytes >>> 6) + 3;
        if (needed > words.length) {
            words = Arrays.copyOf(words, needed + (needed >> 1));
        }
    }

    /** Returns 64 of an ended line's bits. */
    long word(int index) {
        return words[index];
    }

    int count() {
        return count;
    }

    /** Returns whether each thing counted is a single 0 or 1. */
    boolean isBinary() {
        return binary;
    }

    /** Stores the last word. */
    void end() {
        words[next] = pending;
    }

    /** Adds bits that were packed elsewhere. */
    void append(long[] bits, int length, boolean allBinary) {
        for (int done = 0; done < length; done += Long.SIZE) {
            append(bits[done >>> 6], Math.min(Long.SIZE, length - done));
        }
        binary &= allBinary;
    }

    /** Returns a copy of the line's bits so far. */
    long[] bits() {
        end();
        return Arrays.copyOf(words, next + 1);
    }

    /** Copies the line's bits to a row. */
    void copyTo(long[] rows, int start) {
        if (next > 0) {
            System.arraycopy(words, 0, rows, start, next);
        }
        if (count % Long.SIZE != 0) {
            rows[start + next] = pending;
        }
    }

    /** Packs one bit a digit, and returns the index after the digits. */
    int digits(byte[] text, int from) {
        long bits = 0;
        long all = 0;
        int length = 0;
        int at = from;
        long digits = Ascii.word(text, at);
        while (gaps(classes(digits)) == 0) {
            all |= digits;
            bits |= parities(digits) << length;
            length += 8;
            if (length == Long.SIZE) {
                append(bits, length);
                bits = 0;
                length = 0;
            }
            at += 8;
            digits = Ascii.word(text, at);
        }
        int stop = Long.numberOfTrailingZeros(gaps(classes(digits)));
        digits &= ~(-1L << stop);
        binary &= ((all | digits) & ABOVE_ONE * EACH_BYTE) == 0;
        append(bits | parities(digits) << length, length + (stop >>> 3));
        return at + (stop >>> 3);
    }

    /** The digits so far turn out to be the line's first value. */
    void joinDigits() {
        if (count > 1) {
            end();
            pending = words[(count - 1) >>> 6] >>> (count - 1) & 1;
            count = 1;
            next = 0;
            binary = false;
        }
    }

    /** The last value turns out to have more digits. */
    void reopenValue() {
        end();
        count--;
        next = count >>> 6;
        pending = words[next] & ~(1L << count);
        binary = false;
    }

    /** Packs one bit a value, from a digit on, and returns the index after the last value packed. */
    int values(byte[] text, int from, int separator) {
        int rest = loneBits(text, from, separator);
        int at = numbers(text, rest, separator);
        binary = binary && allLoneBits(text, rest, at);
        while (!isDigit(text[at - 1])) {
            at--;
        }
        return at;
    }

    /** Takes 0s and 1s that are each followed by the separator, sixteen at a time. */
    int loneBits(byte[] text, int from, int separator) {
        long pattern = Ascii.separatedZeros(separator);
        for (int at = from; ; at += 32) {
            long first = Ascii.word(text, at) ^ pattern;
            long second = Ascii.word(text, at + 8) ^ pattern;
            long third = Ascii.word(text, at + 16) ^ pattern;
            long fourth = Ascii.word(text, at + 24) ^ pattern;
            if (((first | second | third | fourth) & ~Ascii.EACH_PAIR) != 0) {
                return at;
            }
            append(((first | second << 4 | third << 8 | fourth << 12) * (Ascii.GATHER_PAIRS >>> 12)) >>> 48, 16);
        }
    }

    /**
     * Takes numbers of any length that are each followed by the separator and any spaces. Leaves {@link #isBinary}
     * alone.
     */
    int numbers(byte[] text, int from, int separator) {
        long marked = MARKER;
        long previous = -1;
        int at = from;
        // First, digits and spaces alone, two words a step. After an xor with '0' a digit is below 10 and a space is
        // 16. So bit 4 marks the gaps, and with 7 taken from each of those, no byte may be above 9.
        if (separator == ' ') {
            for (; ; at += 16) {
                long first = Ascii.word(text, at) ^ Ascii.ZEROS;
                long second = Ascii.word(text, at + 8) ^ Ascii.ZEROS;
                long firstGaps = first >>> 4 & EACH_BYTE;
                long secondGaps = second >>> 4 & EACH_BYTE;
                long firstSums = first + PAST_NINE + firstGaps - (firstGaps << 3);
                long secondSums = second + PAST_NINE + secondGaps - (secondGaps << 3);
                if (((firstSums | secondSums | first | second) & Ascii.TOP_BITS) != 0) {
                    break;
                }
                long beforeFirst = first << 8 | previous >>> 56;
                long beforeSecond = second << 8 | first >>> 56;
                marked = withEnds(marked, firstGaps & ~(beforeFirst >>> 4), beforeFirst);
                marked = appendIfFull(withEnds(marked, secondGaps & ~(beforeSecond >>> 4), beforeSecond));
                previous = second;
            }
        }
        // From here on, bit 7 marks the gaps.
        for (previous |= previous << 3; ; at += 8) {
            long word = Ascii.word(text, at);
            long classes = classes(word);
            long before = classes << 8 | previous >>> 56;
            long gaps = gaps(classes);
            long ends = gaps & ~(before >>> 7);
            long irregular = (word ^ SPACES + ends * (separator - ' ')) & (gaps << 8) - gaps;
            if (irregular != 0) {
                appendMarked(withEnds(marked, ends & (irregular ^ irregular - 1), before));
                return at + (Long.numberOfTrailingZeros(irregular) >>> 3);
            }
            marked = appendIfFull(withEnds(marked, ends, before));
            previous = classes;
        }
    }

    /**
     * From bytes of 0 (no value), 1 and 2, returns a 0 or a 1 for each value at the top, and their count at the foot.
     */
    static long entry(long values) {
        return ENDS[(int) ((values * GATHER_ENDS) >>> 56)];
    }

    private static long withEnds(long marked, long ends, long before) {
        long entry = entry(ends + (ends & before));
        return marked >>> entry | entry;
    }

    /** Other numbers mostly show in the first word, which makes this cheaper than keeping track while packing. */
    private static boolean allLoneBits(byte[] text, int from, int to) {
        for (int at = from; ; at += 7) {
            long word = Ascii.word(text, at);
            long digits = Ascii.digits(word);
            long wrong = (word & digits * ABOVE_ONE) | (digits & digits << 8);
            if (wrong != 0 || at + 8 >= to) {
                return at + (Long.numberOfTrailingZeros(wrong) >>> 3) >= to;
            }
        }
    }

    private long appendIfFull(long marked) {
        if ((marked & FULL) == 0) {
            return marked;
        }
        appendMarked(marked);
        return MARKER;
    }

    private void appendMarked(long marked) {
        int marker = Long.numberOfTrailingZeros(marked & ~FOOT);
        append(marked >>> 1 >>> marker, 63 - marker);
    }

    private void append(long bits, int length) {
        int used = count;
        count = used + length;
        pending |= bits << used;
        if ((used ^ count) >= Long.SIZE) {
            words[next++] = pending;
            pending = bits >>> 1 >>> ~used;
        }
    }
}
