package dev.gridgames.text;

import dev.gridgames.bits.Bits;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Text as words of eight bytes, the first byte lowest. */
final class Ascii {
    static final long EACH_BYTE = Bits.EACH_BYTE;
    static final long EACH_PAIR = 0x0001000100010001L;
    static final long TOP_BITS = EACH_BYTE << 7;
    static final long ZEROS = '0' * EACH_BYTE;

    // Each multiplier moves the bits of the mask of that name to the top of the word, in order and without a carry.
    static final long GATHER_BYTES = Bits.GATHER_BYTES;
    static final long GATHER_PAIRS = 1L << 60 | 1L << 45 | 1L << 30 | 1L << 15;

    /** Added to a byte, this sets its top bit if the byte was above 9. */
    private static final long PAST_NINE = (0x80 - 10) * EACH_BYTE;

    private static final long SEPARATORS = 1L << ' ' | 1L << '\t' | 1L << ',' | 1L << ';';

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Ascii() {}

    static long word(byte[] text, int at) {
        return (long) WORDS.get(text, at);
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    static boolean isSeparator(int character) {
        return character >>> 6 == 0 && (SEPARATORS >>> character & 1) != 0;
    }

    /** Returns the length of a line's ending, with its trailing separators, or 0 if the line goes on. */
    static int endingLength(byte[] text, int from) {
        if (text[from] == '\n') {
            return 1;
        }
        int at = from;
        while (isSeparator(text[at])) {
            at++;
        }
        at += text[at] == '\r' ? 1 : 0;
        return text[at] == '\n' ? at + 1 - from : 0;
    }

    /** Sets the top bit of each newline. */
    static long newlines(long word) {
        long differences = word ^ '\n' * EACH_BYTE;
        return ~((differences & ~TOP_BITS) + ~TOP_BITS | differences) & TOP_BITS;
    }

    /** Returns the lowest bits of the eight bytes. */
    static long parities(long digits) {
        return ((digits & EACH_BYTE) * GATHER_BYTES) >>> 56;
    }

    /** Returns four zeros, each followed by the separator. */
    static long separatedZeros(int separator) {
        return ('0' | separator << 8) * EACH_PAIR;
    }

    /**
     * Sets each byte's top bit if it is no digit, and keeps its lowest bit. A carry spoils only bytes after one that is
     * not ASCII.
     */
    static long classes(long word) {
        long digits = word ^ ZEROS;
        return digits + PAST_NINE | digits;
    }

    /** Returns 1 in each byte that is a digit. */
    static long digits(long word) {
        return gaps(classes(word)) ^ EACH_BYTE;
    }

    /** Returns 1 in each byte that is no digit. */
    static long gaps(long classes) {
        return classes >>> 7 & EACH_BYTE;
    }
}
