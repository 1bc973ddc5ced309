package dev.gridgames;

/**
 * One exact strategy for a game. A solver keeps nothing between calls, so it is safe to share between threads.
 *
 * @param <P> the position
 * @param <A> the answer
 */
public interface Solver<P, A> {
    /**
     * Returns the answer under best play.
     *
     * @throws RefusedException if the position is beyond this solver's limits
     */
    A solve(P position);

    /**
     * Returns the same answer, within limits. A solver that can take long overrides this, and is then given the limits
     * of {@link Game#within} and of the command line.
     *
     * @throws OutOfTimeException at the time limit
     */
    default A solve(P position, Limits limits) {
        return solve(position);
    }

    /** Throws the {@link RefusedException} that {@link #solve} would, without the search. */
    default void admit(P position) {}

    /** Describes this solver for the command line and the benchmark report. */
    About about();

    /**
     * A solver in a few words.
     *
     * @param method the idea
     * @param cost the claimed time complexity
     * @param limits the positions that it takes
     */
    record About(String method, String cost, String limits) {}
}
