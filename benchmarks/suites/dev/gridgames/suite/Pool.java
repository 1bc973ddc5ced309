package dev.gridgames.suite;

import dev.gridgames.Game;
import dev.gridgames.Position;
import dev.gridgames.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A workload's positions, taken in turn so that the processor cannot learn the branches of one. */
final class Pool<P extends Position, A> {
    final List<P> positions = new ArrayList<>();
    private final Game<P, A> game;
    private final List<String> answers;
    private int turn;

    Pool(Text<P, A> text) throws IOException {
        game = text.game();
        answers = text.answers();
        text.forEach(positions::add);
    }

    P next() {
        turn = turn + 1 == positions.size() ? 0 : turn + 1;
        return positions.get(turn);
    }

    /** Returns the solver to time, once it has answered every position rightly. */
    @SuppressWarnings("unchecked") // The roster has matched an outside solver to its game.
    Solver<P, A> check(Solver<P, A> own) throws ReflectiveOperationException {
        String outside = System.getProperty(Settings.OUTSIDE, "");
        Solver<P, A> solver = outside.isEmpty()
                ? own
                : (Solver<P, A>) Class.forName(outside)
                        .asSubclass(Solver.class)
                        .getConstructor()
                        .newInstance();
        positions.forEach(solver::admit);
        for (int index = 0; index < positions.size(); index++) {
            Answers.confirm(game, solver::solve, positions.get(index), index, answers);
        }
        return solver;
    }
}
