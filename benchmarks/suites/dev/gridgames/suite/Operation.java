package dev.gridgames.suite;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.Position;
import dev.gridgames.Solver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.infra.Blackhole;

/** The work that JMH calls over and over. Whoever makes one has checked its answers. */
public interface Operation {
    void run(Blackhole sink) throws IOException;

    /** Is told that JMH's pause between two iterations is over. */
    default void resume() {}

    /** Solves the positions, one in each call or all in every call. */
    static <P extends Position, A> Operation solving(
            Game<P, A> game, Solver<P, A> solver, List<P> pool, List<String> answers, boolean allAtOnce) {
        for (int index = 0; index < pool.size(); index++) {
            Answers.confirm(game, solver::solve, pool.get(index), index, answers.get(index % answers.size()));
        }
        return new Rotation<>(pool, allAtOnce, (position, sink) -> sink.consume(solver.solve(position)));
    }

    /** Reads a whole text into positions, and goes on to their lines of output if {@code toAnswers}. */
    static <P extends Position, A> Operation reading(
            Game<P, A> game, byte[] text, List<String> answers, boolean toAnswers) throws IOException {
        try (Cases<P> cases = game.read(new ByteArrayInputStream(text), "workload")) {
            for (int index = 0; cases.hasNext() || index < answers.size(); index++) {
                int place = index % answers.size();
                Answers.confirm(game, game::solve, cases.next(), place, answers.get(place));
            }
        }
        return sink -> {
            try (Cases<P> cases = game.read(new ByteArrayInputStream(text), "workload")) {
                while (cases.hasNext()) {
                    P position = cases.next();
                    sink.consume(toAnswers ? game.format(game.solve(position)) : position);
                }
            }
        };
    }
}
