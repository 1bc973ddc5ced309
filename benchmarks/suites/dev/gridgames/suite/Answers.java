package dev.gridgames.suite;

import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import java.util.List;

/** Keeps a wrong answer from being timed. */
final class Answers {
    private Answers() {}

    static <P extends Position, A> void confirm(Game<P, A> game, NamedSolver<P, A> solver, P position) {
        String answer = game.format(solver.solve(position));
        game.check(position, answer).ifPresent(problem -> {
            throw new IllegalStateException(solver.id() + " is wrong on a " + position + ": " + problem);
        });
        // The checker asks the default solver, which therefore needs a second opinion.
        if (solver.equals(game.defaultSolver())) {
            NamedSolver<P, A> second = secondOpinion(game, position);
            String other = game.format(second.solve(position));
            if (!verdict(other).equals(verdict(answer))) {
                throw new IllegalStateException(solver.id() + " says " + answer + " on a " + position + ", but "
                        + second.id() + " says " + other);
            }
        }
    }

    private static <P extends Position, A> NamedSolver<P, A> secondOpinion(Game<P, A> game, P position) {
        List<NamedSolver<P, A>> solvers = game.solvers();
        for (int index = solvers.indexOf(game.defaultSolver()) - 1; index >= 0; index--) {
            if (solvers.get(index).refusal(position).isEmpty()) {
                return solvers.get(index);
            }
        }
        throw new IllegalStateException("no second solver takes a " + position + ", so its answer cannot be confirmed");
    }

    private static String verdict(String answer) {
        return answer.split(" ", 2)[0];
    }
}
