package dev.gridgames;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Text on its way out, gathered as UTF-8 bytes so that an answer needs no string of its own. For one thread. */
public final class Output {
    private static final int SMALL = 99;
    private static final int LENGTH_SHIFT = 56;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /**
     * The text of each number from -99 to 99, first byte lowest, with its length in the top byte. Signs and lengths
     * follow no pattern, so a branch on either would cost more than the rest of the printing.
     */
    private static final long[] SMALL_NUMBERS = new long[2 * SMALL + 1];

    static {
        for (int number = -SMALL; number <= SMALL; number++) {
            String text = Integer.toString(number);
            SMALL_NUMBERS[number + SMALL] = (long) text.length() << LENGTH_SHIFT;
            for (int index = 0; index < text.length(); index++) {
                SMALL_NUMBERS[number + SMALL] |= (long) text.charAt(index) << (8 * index);
            }
        }
    }

    private byte[] bytes = new byte[64];
    private int size;

    /** Starts with no text. */
    public Output() {}

    /** Adds any text. */
    public Output text(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        return copy(encoded, 0, encoded.length);
    }

    /** Adds the text of another output. */
    public Output text(Output other) {
        return copy(other.bytes, 0, other.size);
    }

    /** Adds text that is known to be ASCII, such as a constant. */
    @SuppressWarnings("deprecation") // The one way to copy a string's bytes with no array in between.
    public Output ascii(String text) {
        reserve(text.length());
        text.getBytes(0, text.length(), bytes, size);
        size += text.length();
        return this;
    }

    /** Adds an ASCII character, and the one that follows it. */
    public Output letter(char letter, char after) {
        return word(letter | after << 8, 2);
    }

    /** Adds a number in decimal. */
    public Output number(long number) {
        number(number, ' ').size--;
        return this;
    }

    /** Adds a number in decimal, and the ASCII character that follows it. */
    public Output number(long number, char after) {
        if (number < -SMALL || number > SMALL) {
            return ascii(Long.toString(number)).word(after, 1);
        }
        long text = SMALL_NUMBERS[(int) number + SMALL];
        int length = (int) (text >>> LENGTH_SHIFT);
        return word(text | (long) after << (8 * length), length + 1);
    }

    /** Returns the number of bytes gathered. */
    public int size() {
        return size;
    }

    /** Drops the bytes gathered. */
    public void clear() {
        size = 0;
    }

    /** Writes the bytes gathered, and drops them even if the stream fails. */
    public void drainTo(OutputStream stream) throws IOException {
        int length = size;
        size = 0;
        stream.write(bytes, 0, length);
    }

    @Override
    public String toString() {
        return new String(bytes, 0, size, StandardCharsets.UTF_8);
    }

    /** Stores all eight bytes, and keeps the first few. */
    private Output word(long text, int length) {
        reserve(Long.BYTES);
        WORDS.set(bytes, size, text);
        size += length;
        return this;
    }

    private Output copy(byte[] text, int from, int length) {
        reserve(length);
        System.arraycopy(text, from, bytes, size, length);
        size += length;
        return this;
    }

    private void reserve(int more) {
        if (more > bytes.length - size) {
            grow(more);
        }
    }

    /** A method of its own, so that the JIT does not copy it into every step of printing. */
    private void grow(int more) {
        bytes = Arrays.copyOf(bytes, (int) Math.min(2L * size + more, Integer.MAX_VALUE));
    }
}
