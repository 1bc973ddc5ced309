package dev.gridgames;

import java.io.Closeable;
import java.util.Iterator;

/**
 * The positions of one input, read as they are asked for. {@code hasNext} and {@code next} throw
 * {@link InputException} on bad text and {@link java.io.UncheckedIOException} if the stream fails. Use it from one
 * thread, and close it: that closes the stream and ends the threads that scan ahead in a large input.
 *
 * @param <P> the position
 */
public interface Cases<P> extends Iterator<P>, Closeable {
    /** Returns whether more input is at hand. If not, flush your output: the next call may wait for the stream. */
    boolean isReady();

    /** Returns an error that points at the header of the latest case. */
    InputException error(String problem);
}
