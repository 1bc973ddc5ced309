package dev.gridgames.text;

import dev.gridgames.Output;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A piece of the input, and what a {@link Scout} has already made of it. The text alone is enough to read it. */
final class Block {
    /** The text, followed by a zero byte and some padding. */
    byte[] bytes = new byte[0];

    int length;

    /** The text starts at the start of a line, and ends with a newline. */
    boolean wholeLines;

    boolean last;

    /** What kept the stream from being read. */
    @Nullable
    Throwable failure;

    /** The stretches that are done, in the order of the text. */
    final Queue<Stretch> done = new ArrayDeque<>();

    /** The bits of the stretches of rows. */
    long[] words = new long[0];

    /** The answers to the one stretch of cases. */
    final Output answers = new Output();

    /**
     * Some lines that need not be read again: whole cases that are answered, or rows of one length that are packed.
     *
     * @param start the index of its first byte
     * @param end the index after its last newline
     * @param lines its newlines, those of blank lines and comments included
     * @param values the values in each row, or {@link #CASES}
     * @param rows the number of rows
     * @param firstWord where the rows start in the block's words, each taking as few words as it can
     */
    record Stretch(int start, int end, int lines, int values, int rows, int firstWord) {
        static final int CASES = 0;
    }

    /** Returns the stretch that starts at this index, if any, and forgets the earlier ones. */
    @Nullable
    Stretch doneAt(int index) {
        Stretch first = done.peek();
        while (first != null && first.start < index) {
            done.remove();
            first = done.peek();
        }
        return first != null && first.start == index ? first : null;
    }
}
