package dev.gridgames.text;

import dev.gridgames.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A place in the input: a block, an index in it, and the number of lines passed. */
final class Cursor {
    /** Nothing, if the cursor keeps to the block that it is given. */
    final @Nullable ReadAhead blocks;

    final String source;
    Block block = new Block();
    byte[] text = block.bytes;
    int length;
    int at;

    /** The newlines passed, which makes it the number of the line just read. */
    long line;

    @Nullable
    Runnable beforeWaiting;

    private @Nullable InputException badLine;

    Cursor(@Nullable ReadAhead blocks, String source) {
        this.blocks = blocks;
        this.source = source;
    }

    void enter(Block next) {
        block = next;
        text = next.bytes;
        length = next.length;
        at = 0;
    }

    /** Returns whether any text is left, and moves to the next block if this one is used up. */
    boolean hasText() {
        return at < length || nextBlock();
    }

    int bytesLeftInBlock() {
        return length - at;
    }

    /** Returns the stretch that a scout has done from here on, if there is one. */
    Block.@Nullable Stretch doneHere() {
        return blocks == null ? null : block.doneAt(at);
    }

    void skip(Block.Stretch stretch) {
        at = stretch.end();
        line += stretch.lines();
    }

    InputException error(long number, String problem) {
        return new InputException(source, number, problem);
    }

    /** Returns an error in the middle of a line, and makes sure that the rest of it never passes for a line. */
    InputException stop(String problem) {
        at = length;
        badLine = error(line + 1, problem);
        return badLine;
    }

    private boolean nextBlock() {
        if (blocks != null && badLine != null) {
            throw badLine;
        }
        if (blocks == null || block.last) {
            return false;
        }
        if (beforeWaiting != null) {
            beforeWaiting.run();
        }
        try {
            enter(blocks.next(block));
            return true;
        } catch (IOException failure) {
            throw new UncheckedIOException(source + ": " + failure.getMessage(), failure);
        }
    }
}
