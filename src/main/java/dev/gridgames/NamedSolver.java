package dev.gridgames;

import java.util.Optional;

/**
 * A solver as its game's enum lists it.
 *
 * @param <P> the position
 * @param <A> the answer
 */
public interface NamedSolver<P, A> extends Solver<P, A>, Named {
    /** Returns the solver that does the work. */
    Solver<P, A> implementation();

    @Override
    default A solve(P position) {
        return implementation().solve(position);
    }

    @Override
    default A solve(P position, Limits limits) {
        return implementation().solve(position, limits);
    }

    @Override
    default void admit(P position) {
        implementation().admit(position);
    }

    @Override
    default About about() {
        return implementation().about();
    }

    /** Returns why this solver does not take the position, or nothing if it does. */
    default Optional<String> refusal(P position) {
        try {
            admit(position);
            return Optional.empty();
        } catch (RefusedException refused) {
            return Optional.of(refused.reason());
        }
    }
}
