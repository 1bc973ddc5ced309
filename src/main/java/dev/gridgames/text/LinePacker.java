package dev.gridgames.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Packs the regular stretches of a line into bits, eight bytes a load. Each method stops at the first byte that it is
 * not sure of, and leaves that byte to the grammar in {@link LineScanner}.
 */
final class LinePacker {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long EACH_PAIR = 0x0001000100010001L;
    private static final long ZEROS = '0' * EACH_BYTE;
    private static final long SPACES = ' ' * EACH_BYTE;
    private static final long TOP_BITS = EACH_BYTE << 7;
    private static final long PAST_NINE = (0x80 - 10) * EACH_BYTE;

    /** A bit that every digit's byte has. */
    private static final int DIGIT_BIT = 4;

    // Each multiplier moves scattered bits to the top of the word, in order and without a carry.
    private static final long GATHER_BYTES = 0x0102040810204080L;
    private static final long GATHER_DIGITS = 1L << 48 | 1L << 33 | 1L << 18 | 1L << 3;
    private static final long GATHER_ENDS = 1L << 56 | 1L << 42 | 1L << 28 | 1L << 14;

    /** From four pairs of bits, (a value ends, it is odd), to the number of values times 16 plus their parities. */
    private static final byte[] PARITIES = new byte[256];

    static {
        for (int ends = 1; ends < PARITIES.length; ends++) {
            int later = PARITIES[ends >> 2];
            PARITIES[ends] = (byte) ((ends & 1) == 0 ? later : (later & ~15) + 16 | (later & 7) << 1 | ends >> 1 & 1);
        }
    }

    private long[] words = new long[0];
    private int start;
    private int next;
    private int count;
    private long pending;

    /** The digits seen, or-ed together; any bit but a byte's lowest means a value other than a lone 0 or 1. */
    private long seen;

    /** Starts a line whose bits go to the words from {@code start} on. */
    void begin(int start) {
        this.start = start;
        next = start;
        count = 0;
        pending = 0;
        seen = 0;
    }

    void writeTo(long[] words) {
        this.words = words;
    }

    int count() {
        return count;
    }

    boolean isBinary() {
        return (seen & ~EACH_BYTE) == 0;
    }

    /** Stores the last word, and returns the index after it. */
    int end() {
        words[next] = pending;
        return next + 1;
    }

    /** Packs one bit a digit, and returns the index after the digits. */
    int digits(byte[] text, int from) {
        long bits = 0;
        long all = 0;
        int length = 0;
        int at = from;
        long digits = word(text, at) ^ ZEROS;
        while (nonDigits(digits) == 0) {
            all |= digits;
            bits |= parities(digits) << length;
            length += 8;
            if (length == Long.SIZE) {
                append(bits, length);
                bits = 0;
                length = 0;
            }
            at += 8;
            digits = word(text, at) ^ ZEROS;
        }
        int stop = Long.numberOfTrailingZeros(nonDigits(digits));
        digits &= ~(-1L << stop);
        seen |= all | digits;
        append(bits | parities(digits) << length, length + (stop >>> 3));
        return at + (stop >>> 3);
    }

    /** The digits so far turn out to be the line's first value. */
    void joinDigits() {
        if (count > 1) {
            end();
            pending = words[start + (count - 1 >>> 6)] >>> count - 1 & 1;
            count = 1;
            next = start;
            seen = -1;
        }
    }

    /** The last value turns out to have more digits. */
    void reopenValue() {
        end();
        count--;
        next = start + (count >>> 6);
        pending = words[next] & ~(1L << count);
        seen = -1;
    }

    /** Packs one bit a value, from a digit on, and returns the index after the last value packed. */
    int values(byte[] text, int from, int separator) {
        boolean isLong = (int) nonDigits(word(text, from) ^ ZEROS) == 0;
        int at =
                numbers(text, isLong ? longNumbers(text, from, separator) : loneBits(text, from, separator), separator);
        while (!LineScanner.isDigit(text[at - 1])) {
            at--;
        }
        return at;
    }

    /** Takes 0s and 1s that are each followed by the separator, sixteen at a time. */
    private int loneBits(byte[] text, int from, int separator) {
        long pattern = ('0' | separator << 8) * EACH_PAIR;
        for (int at = from; ; at += 32) {
            long first = word(text, at) ^ pattern;
            long second = word(text, at + 8) ^ pattern;
            long third = word(text, at + 16) ^ pattern;
            long fourth = word(text, at + 24) ^ pattern;
            if (((first | second | third | fourth) & ~EACH_PAIR) != 0) {
                return at;
            }
            append((first | second << 4 | third << 8 | fourth << 12) * GATHER_DIGITS >>> 48, 16);
        }
    }

    /** Takes numbers that are each followed by the separator, where the first is long: gaps are few, so it visits each. */
    private int longNumbers(byte[] text, int from, int separator) {
        seen = -1;
        int zeroAndSeparator = separator << 8 | '0';
        int taken = from;
        for (int at = from; ; at += 64) {
            long bits = 0;
            int length = 0;
            for (long gaps = gaps(text, at) | gaps(text, at + 32) << 32; gaps != 0; gaps &= gaps - 1) {
                int gap = at + Long.numberOfTrailingZeros(gaps);
                int lastDigit = (text[gap] << 8 | text[gap - 1] & 0xFF) - zeroAndSeparator;
                if (lastDigit < 0 || lastDigit > 9) {
                    append(bits, length);
                    return taken;
                }
                bits |= (lastDigit & 1L) << length++;
                taken = gap + 1;
            }
            append(bits, length);
        }
    }

    /** Returns a bit for each of 32 bytes that is no digit. */
    private static long gaps(byte[] text, int at) {
        return nonDigits(word(text, at) ^ ZEROS) * GATHER_BYTES >>> 56
                | (nonDigits(word(text, at + 8) ^ ZEROS) * GATHER_BYTES >>> 56) << 8
                | (nonDigits(word(text, at + 16) ^ ZEROS) * GATHER_BYTES >>> 56) << 16
                | (nonDigits(word(text, at + 24) ^ ZEROS) * GATHER_BYTES >>> 56) << 24;
    }

    /** Takes numbers of any length that are each followed by the separator and any number of spaces. */
    private int numbers(byte[] text, int from, int separator) {
        long spaceToSeparator = separator ^ ' ';
        long previous = 0;
        long bits = 0;
        long all = 0;
        int length = 0;
        for (int at = from; ; at += 8) {
            long word = word(text, at);
            long gaps = nonDigits(word ^ ZEROS);
            long gapBytes = (gaps << 8) - gaps;
            long digits = word & ~gapBytes;
            long before = digits << 8 | previous >>> 56;
            long afterDigit = before >>> DIGIT_BIT & EACH_BYTE;
            long ends = afterDigit & gaps;
            long irregular = (word ^ SPACES ^ ends * spaceToSeparator) & gapBytes;
            // The bits up to the first irregular one: all of them, if there is none.
            long regular = irregular ^ irregular - 1;
            all |= (digits | (afterDigit ^ ends) << 1) & regular;
            ends &= regular;
            // Two values never end in neighbouring bytes, so each pair of bytes folds into one.
            ends |= (ends & before) << 1;
            int parities = PARITIES[(int) (((ends | ends >>> 8) & 3 * EACH_PAIR) * GATHER_ENDS >>> 56)];
            bits |= (long) (parities & 15) << length;
            length += parities >> 4;
            if (irregular != 0) {
                seen |= all & ~ZEROS;
                append(bits, length);
                return at + (Long.numberOfTrailingZeros(irregular) >>> 3);
            }
            if (length > Long.SIZE - 4) {
                append(bits, length);
                bits = 0;
                length = 0;
            }
            previous = digits;
        }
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

    private static long parities(long digits) {
        return (digits & EACH_BYTE) * GATHER_BYTES >>> 56;
    }

    /** Returns 1 in each byte that is past 9. A carry spoils only bytes after one that is not ASCII. */
    private static long nonDigits(long digits) {
        return ((digits + PAST_NINE | digits) & TOP_BITS) >>> 7;
    }

    private static long word(byte[] text, int at) {
        return (long) WORDS.get(text, at);
    }
}
