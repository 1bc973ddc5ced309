package dev.gridgames.text;

import static dev.gridgames.text.Ascii.EACH_BYTE;
import static dev.gridgames.text.Ascii.classes;
import static dev.gridgames.text.Ascii.gaps;
import static dev.gridgames.text.Ascii.isDigit;
import static dev.gridgames.text.Ascii.parities;

import java.util.Arrays;

/**
 * Packs the regular stretches of a line into bits. Each method stops at the first byte that it is not sure of, and
 * leaves that byte to the grammar in {@link LineScanner}.
 */
final class LinePacker {
    /** The bits that tell the digits 2 to 9 from 0 and 1. */
    private static final long ABOVE_ONE = 0x0E;

    private static final long EACH_NIBBLE = 0x1111111111111111L;

    private static final int LONE_DIGITS = Chunk.BYTES / 2;

    final Chunk chunk = new Chunk();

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

    /** Returns the 64 bits of an ended line from this one on. Those past its end may be anything. */
    long bitsFrom(int index) {
        return words[index >>> 6] >>> index | words[(index >>> 6) + 1] << 1 << ~index;
    }

    /** Copies the first so many bits to a row. */
    void copyTo(long[] rows, int start, int values) {
        int last = (values - 1) >>> 6;
        System.arraycopy(words, 0, rows, start, last);
        rows[start + last] = words[last] & -1L >>> -values;
    }

    /** Cuts the bits into rows of one word each. */
    void sliceTo(long[] rows, int start, int end, int values) {
        long inRow = -1L >>> -values;
        int rowsAWord = Long.SIZE / values;
        int row = start;
        for (int index = 0; row != end; index += rowsAWord * values) {
            long bits = bitsFrom(index);
            int stop = Math.min(end, row + rowsAWord);
            do {
                rows[row] = bits & inRow;
                bits >>>= values;
            } while (++row != stop);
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
        int rest = loneDigits(text, from, separator);
        int at = rest;
        chunk.restart();
        long stops;
        for (; ; at += Chunk.BYTES) {
            chunk.load(text, at, separator);
            stops = chunk.irregular | chunk.newlines | chunk.returns;
            if (stops != 0) {
                break;
            }
            append(chunk.parities, Long.bitCount(chunk.ends));
        }
        int length = Long.bitCount(chunk.ends & (stops ^ stops - 1));
        append(chunk.parities & ~(-1L << length), length);
        at += Long.numberOfTrailingZeros(stops);
        binary = binary && allLoneBits(text, rest, at);
        while (!isDigit(text[at - 1])) {
            at--;
        }
        return at;
    }

    /** Takes single digits that are each followed by the separator, a chunk at a time. */
    int loneDigits(byte[] text, int from, int separator) {
        long pattern = Ascii.separatedZeros(separator);
        for (int at = from; ; at += Chunk.BYTES) {
            long bits = loneParities(text, at, pattern);
            if (bits < 0) {
                return at;
            }
            append(bits, LONE_DIGITS);
        }
    }

    /**
     * Takes the last few single digits of a row, in a chunk that overlaps those before them. Returns the index after
     * the line, or 0 if the line is otherwise.
     */
    int lastLoneDigits(byte[] text, int from, int separator, int left) {
        if (left < 1 || left > LONE_DIGITS || count == 0) {
            return 0;
        }
        int last = from + 2 * (left - 1);
        int ending = Ascii.endingLength(text, last + 1);
        long before = loneParities(text, last - Chunk.BYTES, Ascii.separatedZeros(separator));
        if (before < 0 || ending == 0 || !isDigit(text[last])) {
            return 0;
        }
        append((before | (text[last] & 1L) << LONE_DIGITS) >>> (LONE_DIGITS + 1 - left), left);
        end();
        return last + 1 + ending;
    }

    /** Returns the parities of a chunk of single digits, or -1 if it holds anything else. */
    private long loneParities(byte[] text, int at, long pattern) {
        long last = nibbles(text, at + Chunk.BYTES / 2, pattern);
        long first = nibbles(text, at, pattern);
        if (((first | last) & ~EACH_NIBBLE) != 0) {
            if ((aboveNine(first) | aboveNine(last)) != 0) {
                return -1;
            }
            binary = false;
            first &= EACH_NIBBLE;
            last &= EACH_NIBBLE;
        }
        return inOrder(first) | inOrder(last) << 16;
    }

    /** Returns sixteen digits, or all ones if the text has another pattern. Digit 4k + j is nibble 4j + k. */
    private static long nibbles(byte[] text, int at, long pattern) {
        long fourth = Ascii.word(text, at + 24) ^ pattern;
        long first = Ascii.word(text, at) ^ pattern;
        long second = Ascii.word(text, at + 8) ^ pattern;
        long third = Ascii.word(text, at + 16) ^ pattern;
        return ((first | second | third | fourth) & ~(0xF * Ascii.EACH_PAIR)) == 0
                ? first | second << 4 | third << 8 | fourth << 12
                : -1;
    }

    private static long aboveNine(long nibbles) {
        return nibbles & (nibbles | nibbles << 1) << 1 & EACH_NIBBLE << 3;
    }

    private static long inOrder(long nibbles) {
        return (nibbles * (Ascii.GATHER_PAIRS >>> 12)) >>> 48;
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

    /** Adds bits, which must have nothing above their length. */
    void append(long bits, int length) {
        int used = count;
        count = used + length;
        pending |= bits << used;
        if ((used ^ count) >= Long.SIZE) {
            words[next++] = pending;
            pending = bits >>> 1 >>> ~used;
        }
    }
}
