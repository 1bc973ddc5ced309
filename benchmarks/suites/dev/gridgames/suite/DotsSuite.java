package dev.gridgames.suite;

import dev.gridgames.NamedSolver;
import dev.gridgames.RefusedException;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import java.util.Set;

final class DotsSuite extends Suite<Board, Integer> {
    DotsSuite() {
        super(Dots.GAME, Board.class, DotsBenchmark.class);
    }

    @Override
    Roster.Entry scale() {
        String about = "no solver. It takes the board apart into chains and loops, as the memos and table-dp do first.";
        return entry("decomposition", "decomposition", about);
    }

    @Override
    Object opinionOf(NamedSolver<Board, Integer> solver) {
        return Set.of("hashmap-memo", "packed-memo", "table-dp").contains(solver.id()) ? "the decomposition" : solver;
    }

    @Override
    boolean handsOn(NamedSolver<Board, Integer> solver, Board board) {
        return solver.id().equals("alpha-beta")
                && game.defaultSolver().refusal(board).isEmpty();
    }

    @Override
    long states(Board board) {
        try {
            return Dots.GAME.searchStates(board);
        } catch (RefusedException noEndgame) {
            return 0;
        }
    }
}
