package dev.gridgames;

import java.io.Closeable;
import java.util.Iterator;
import java.util.function.Consumer;

/**
 * The positions of one input, read as they are asked for. {@code hasNext} and {@code next} throw
 * {@link InputException} on bad text and {@link java.io.UncheckedIOException} if the stream fails. Use it from one
 * thread, and close it: that closes the stream and ends the threads that read ahead in a large input.
 *
 * @param <P> the position
 */
public interface Cases<P> extends Iterator<P>, Closeable {
    /**
     * Prints the answers that take next to no time. Several threads call it at once, in no order, and some of what it
     * prints is thrown away, so it must do nothing else.
     *
     * @param <P> the position
     */
    interface Printer<P> {
        /** Prints a position's answer and returns true, or prints nothing and returns false. */
        boolean tryPrint(P position, Output output);
    }

    /** Runs an action on the caller's thread before each step that may wait for the stream. Flush your output in it. */
    void beforeWaiting(Runnable action);

    /**
     * Lets the threads that read ahead answer cases too. From now on {@code hasNext} passes over the cases that they
     * have answered, and lends those answers to the taker, on the caller's thread. The caller answers the rest as they
     * come, so all the answers arrive in the order of the input. Call this before the first read.
     */
    void answerAhead(Printer<P> printer, Consumer<Output> taker);

    /** Returns where the header of the latest case is, as {@code SOURCE:LINE}. */
    String place();

    /** Returns an error that points at the header of the latest case. */
    InputException error(String problem);
}
