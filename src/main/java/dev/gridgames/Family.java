package dev.gridgames;

import java.util.Spliterator;
import java.util.Spliterators.AbstractSpliterator;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A seeded kind of position, shared by the tests, the benchmarks and {@code generate}.
 *
 * @param <P> the position
 */
public interface Family<P> extends Named {
    /** Says what the positions are and what makes them hard. */
    String description();

    /**
     * Returns one position.
     *
     * @throws IllegalArgumentException if the family has no position of this size
     */
    P generate(int rows, int columns, RandomGenerator random);

    /**
     * Returns positions without end, the same ones for the same seed. Each is made only when it is needed, even in a
     * parallel stream.
     *
     * @throws IllegalArgumentException if the family has no position of this size
     */
    default Stream<P> positions(int rows, int columns, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Spliterator<P> inTurn = Stream.iterate(generate(rows, columns, random), last -> generate(rows, columns, random))
                .spliterator();
        Spliterator<P> unsplittable = new AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super P> action) {
                return inTurn.tryAdvance(action);
            }

            /** A split would make a batch of a thousand positions or more in advance. */
            @Override
            public @Nullable Spliterator<P> trySplit() {
                return null;
            }
        };
        return StreamSupport.stream(unsplittable, false);
    }
}
