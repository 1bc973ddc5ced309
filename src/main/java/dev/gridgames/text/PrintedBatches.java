package dev.gridgames.text;

import dev.gridgames.Cases;
import dev.gridgames.Output;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Prints each batch's answers into a buffer, which it lends to a taker and then uses again.
 *
 * @param <P> the position
 */
final class PrintedBatches<P> implements Cases.Batches<P> {
    private final Cases.Printer<P> printer;
    private final Consumer<Output> taker;
    private final Deque<Output> spare = new ArrayDeque<>();

    private final class Printed implements Cases.Batch<P> {
        final long first;
        final Output output = borrow();

        Printed(long first) {
            this.first = first;
        }

        @Override
        public int run(List<P> cases) {
            Cases.Printer<P> own = printer.from(first);
            int done = 0;
            while (done < cases.size() && own.tryPrint(cases.get(done), output)) {
                done++;
            }
            return done;
        }

        @Override
        public void finish() {
            taker.accept(output);
            giveBack(output);
        }
    }

    PrintedBatches(Cases.Printer<P> printer, Consumer<Output> taker) {
        this.printer = printer;
        this.taker = taker;
    }

    @Override
    public Cases.Batch<P> start(long first, int size) {
        return new Printed(first);
    }

    @Override
    public Optional<Cases.Batch<P>> startEarly() {
        return printer.isPure() ? Optional.of(new Printed(1)) : Optional.empty();
    }

    private synchronized Output borrow() {
        return spare.isEmpty() ? new Output() : spare.pop();
    }

    private synchronized void giveBack(Output output) {
        output.clear();
        spare.push(output);
    }
}
