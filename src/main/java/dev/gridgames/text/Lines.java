package dev.gridgames.text;

import dev.gridgames.InputException;
import dev.gridgames.bits.Bits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A cursor over the lines of an input that hold values. */
public final class Lines implements Closeable {
    private final ReadAhead blocks;
    private final String source;
    private LineBlock block = new LineBlock();
    private long linesBeforeBlock;
    private boolean atTop = true;
    private long head;
    private int bits;
    private int following;

    public Lines(InputStream stream, String source) {
        this(stream, source, BlockSource.BLOCK_BYTES, ReadAhead.SERIAL_BYTES);
    }

    Lines(InputStream stream, String source, int blockBytes, int serialBytes) {
        this.blocks = new ReadAhead(stream, blockBytes, serialBytes);
        this.source = source;
    }

    /** Moves to the next line, and returns whether there is one. */
    public boolean next() {
        if (!isReady() && !nextBlock()) {
            return false;
        }
        head = block.words[following];
        bits = following + 1;
        following = bits + (count() >>> 6) + (isNumbered() ? 2 : 1);
        return true;
    }

    /** Returns the number of values, or of digits if they are not separated. */
    public int count() {
        return LineBlock.count(head);
    }

    public boolean isSeparated() {
        return (head & LineBlock.SEPARATED) != 0;
    }

    /** Returns whether each thing counted is a single 0 or 1. */
    public boolean isBinary() {
        return (head & LineBlock.NOT_BINARY) == 0;
    }

    /** Returns the 64 parities from this one on, with zeros past the line's end. */
    public long bitsFrom(int index) {
        int word = bits + (index >>> 6);
        long first = block.words[word] >>> index;
        return (index & 63) == 0 || index >>> 6 == count() >>> 6 ? first : first | block.words[word + 1] << -index;
    }

    /**
     * Copies this line's parities to a row, and goes on with the lines at hand that are alike in all that the methods
     * above tell, so that they need no check of their own. Stops on the last line copied.
     *
     * @return the rows copied, from 1 up to {@code most}
     */
    public int copyAlike(long[] rows, int start, int stride, int most) {
        long[] records = block.words;
        int recordLength = following - bits + 1;
        int length = Bits.words(count());
        int from = bits;
        int copied = 0;
        while (true) {
            if (length == 1) {
                rows[start + copied * stride] = records[from];
            } else {
                System.arraycopy(records, from, rows, start + copied * stride, length);
            }
            int nextHead = from + recordLength - 1;
            if (++copied == most || nextHead == block.size || ((records[nextHead] ^ head) & LineBlock.SHAPE) != 0) {
                head = records[from - 1];
                bits = from;
                following = nextHead;
                return copied;
            }
            from += recordLength;
        }
    }

    /** Returns an error that points at this line. */
    public InputException error(String problem) {
        return error(number(), problem);
    }

    @Override
    public void close() throws IOException {
        blocks.close();
    }

    InputException error(long line, String problem) {
        return new InputException(source, line, problem);
    }

    long number() {
        return linesBeforeBlock + ((int) head >>> LineBlock.LINE_SHIFT) + 1;
    }

    boolean isReady() {
        return following < block.size;
    }

    boolean isPair() {
        return isSeparated() && count() == 2;
    }

    int firstOfPair() {
        return (int) (isNumbered() ? block.words[following - 1] >>> 32 : block.words[bits] & 1);
    }

    int secondOfPair() {
        return (int) (isNumbered() ? block.words[following - 1] : block.words[bits] >>> 1);
    }

    private boolean isNumbered() {
        return (head & LineBlock.NUMBERED) != 0;
    }

    private boolean nextBlock() {
        try {
            do {
                throwWhatEndedBlock();
                if (block.last) {
                    return false;
                }
                linesBeforeBlock += block.lines;
                block = blocks.next(block);
                following = 0;
                if (block.title != null && !atTop) {
                    throw error(linesBeforeBlock + block.titleLine + 1, block.title);
                }
                atTop &= block.title == null && block.size == 0;
            } while (block.size == 0);
            return true;
        } catch (IOException failure) {
            throw new UncheckedIOException(source + ": " + failure.getMessage(), failure);
        }
    }

    private void throwWhatEndedBlock() throws IOException {
        if (block.failure instanceof IOException failure) {
            throw failure;
        }
        if (block.failure instanceof RuntimeException failure) {
            throw failure;
        }
        if (block.failure instanceof Error failure) {
            throw failure;
        }
        if (block.problem != null) {
            throw error(linesBeforeBlock + block.lines + 1, block.problem);
        }
    }
}
