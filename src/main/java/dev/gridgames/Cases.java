package dev.gridgames;

import java.io.Closeable;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The positions of one input, read as they are asked for. {@code hasNext} and {@code next} throw {@link InputException}
 * on bad text and {@link java.io.UncheckedIOException} if the stream fails. After any failure they throw it again. Use
 * it from one thread, and close it: that closes the stream, and ends the threads that help with a large input.
 * Reading on after that throws {@link IllegalStateException}.
 *
 * @param <P> the position
 */
public interface Cases<P> extends Iterator<P>, Closeable {
    /**
     * Quick work on some consecutive cases.
     *
     * @param <P> the position
     */
    interface Batch<P> {
        /**
         * Deals with the first few cases, or all, and returns how many. It runs on any thread, beside other batches.
         */
        int run(List<P> cases);

        /** Hands over the results, on the caller's thread and in the order of the input. */
        void finish();
    }

    /**
     * Makes the batches of an input.
     *
     * @param <P> the position
     */
    interface Batches<P> {
        /** Starts a batch of so many cases from this {@link Cases#number} on, on the caller's thread and in order. */
        Batch<P> start(long first, int size);

        /**
         * Starts a batch that needs no numbers, if there is such a thing, so that a worker can deal with cases as it
         * reads them. Any thread calls this. The batch runs on a few cases at a time, and is dropped if they prove to
         * lie beyond an error.
         */
        default Optional<Batch<P>> startEarly() {
            return Optional.empty();
        }
    }

    /**
     * Prints the answers that take next to no time. Several threads call it at once, in no order.
     *
     * @param <P> the position
     */
    interface Printer<P> {
        /** Prints a position's answer and returns true, or prints nothing and returns false. */
        boolean tryPrint(P position, Output output);

        /** Returns the printer for consecutive cases from this {@link Cases#number} on, which one thread will use. */
        default Printer<P> from(long number) {
            return this;
        }

        /** Returns whether the printer does nothing but print, and needs no numbers. It may then start sooner. */
        default boolean isPure() {
            return false;
        }
    }

    /** Runs an action on the caller's thread before each step that may wait for the stream. Flush your output in it. */
    void beforeWaiting(Runnable action);

    /**
     * Offers every case to a batch first. From now on {@code hasNext} finishes the batches in order, and stops only at
     * the cases that they leave. Call this before the first read.
     */
    void workAhead(Batches<P> batches);

    /**
     * {@linkplain #workAhead Works ahead} by printing answers, and lends them to the taker on the caller's thread. The
     * caller answers the other cases as they come, so all the answers arrive in the order of the input.
     */
    void answerAhead(Printer<P> printer, Consumer<Output> taker);

    /** Returns the number of the latest case, counted from 1. At the end of the input, it is the number of cases. */
    long number();

    /** Returns where the header of the latest case is, as {@code SOURCE:LINE}. */
    String place();

    /** Returns an error that points at the header of the latest case. */
    InputException error(String problem);
}
