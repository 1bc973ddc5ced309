package dev.gridgames;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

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

    /** Returns positions without end, the same ones for the same seed. */
    default Stream<P> positions(int rows, int columns, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        return Stream.iterate(generate(rows, columns, random), previous -> generate(rows, columns, random));
    }
}
