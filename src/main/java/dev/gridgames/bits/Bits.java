package dev.gridgames.bits;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Rows of bits in a {@code long[]}: column c, counted from 0, is bit c % 64 of the row's word c / 64. */
public final class Bits {
    public static final long EACH_BYTE = 0x0101010101010101L;

    /** Multiplying by this moves the lowest bit of each byte into the top byte, in order. */
    public static final long GATHER_BYTES = 0x0102040810204080L;

    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_NIBBLE = 0x1111111111111111L;
    private static final int BYTES_A_WRITE = 1 << 13;
    private static final int FIRST_WORDS = 1 << 12;
    private static final int GROWTH_SHIFT = 4;

    private Bits() {}

    /** Returns the number of words that hold this many bits. */
    public static int words(int bits) {
        return (bits + 63) >>> 6;
    }

    /** Returns the part, in one word of a row, of the columns before {@code end}. */
    public static long before(int end, int word) {
        int inside = end - (word << 6);
        return inside >= 64 ? -1L : (1L << Math.max(inside, 0)) - 1;
    }

    /** Returns the part, in one word of a row, of the columns from {@code start} up to but not including {@code end}. */
    public static long between(int start, int end, int word) {
        return before(end, word) & ~before(start, word);
    }

    public static boolean get(long[] words, int rowStart, int column) {
        return (words[rowStart + (column >>> 6)] >>> column & 1) != 0;
    }

    public static void flip(long[] words, int rowStart, int column) {
        words[rowStart + (column >>> 6)] ^= 1L << column;
    }

    /** Flips the columns from {@code start} up to but not including {@code end}. */
    public static void flip(long[] words, int rowStart, int start, int end) {
        for (int word = start >>> 6; word < words(end); word++) {
            words[rowStart + word] ^= between(start, end, word);
        }
    }

    /** The product adds up the nibbles' parities. On Arm, a bit count would go by way of the vector unit and be slower. */
    public static int parity(long bits) {
        long pairs = bits ^ (bits << 1);
        long nibbles = (pairs ^ (pairs << 2)) & (EACH_NIBBLE << 3);
        return (int) ((nibbles * EACH_NIBBLE) >>> 63);
    }

    /** Returns a word whose bit i is the xor of bits 0 to i. */
    public static long prefixXor(long word) {
        long prefix = word ^ word << 1;
        prefix ^= prefix << 2;
        prefix ^= prefix << 4;
        prefix ^= prefix << 8;
        prefix ^= prefix << 16;
        return prefix ^ prefix << 32;
    }

    /**
     * Returns the words with room for {@code needed}, on the way to exactly {@code total}. Memory thus follows what
     * was read and not what a header claims, and only a sixteenth of the total is ever copied.
     */
    public static long[] grow(long[] words, int needed, int total) {
        return needed <= words.length ? words : Arrays.copyOf(words, step(needed, total));
    }

    /** Returns the words to {@link #grow} from: all of them, if they are few. */
    public static long[] start(int total) {
        return new long[total <= FIRST_WORDS ? total : 0];
    }

    private static int step(int needed, int total) {
        int size = total;
        while (size > FIRST_WORDS && size >> GROWTH_SHIFT >= needed) {
            size >>= GROWTH_SHIFT;
        }
        return size;
    }

    /** Writes rows as lines of digits; a set bit becomes {@code one}, and a clear bit the other digit. */
    public static void write(
            OutputStream text, long[] words, int start, int stride, int rows, int columns, char one, boolean spaced)
            throws IOException {
        int step = spaced ? 2 : 1;
        int lineLength = (columns - 1) * step + 2;
        int linesAWrite = Math.min(rows, BYTES_A_WRITE / lineLength + 1);
        byte[] lines = new byte[linesAWrite * lineLength + Long.BYTES];
        // Each digit's byte takes a copy of eight bits and keeps its own, which the sum then carries to the top.
        long ownBit = spaced ? 0x0008000400020001L : 0x8040201008040201L;
        long allClear = spaced ? ((one ^ 1) | ' ' << 8) * 0x0001000100010001L : (one ^ 1) * EACH_BYTE;
        int size = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column += spaced ? 4 : 8) {
                long bits = (words[start + row * stride + (column >>> 6)] >>> column) & 0xFF;
                long set = (((bits * EACH_BYTE & ownBit) + 0x7F * EACH_BYTE) >>> 7) & EACH_BYTE;
                EIGHT_BYTES.set(lines, size + column * step, allClear ^ set);
            }
            size += lineLength;
            lines[size - 1] = '\n';
            if (size == linesAWrite * lineLength || row == rows - 1) {
                text.write(lines, 0, size);
                size = 0;
            }
        }
    }
}
