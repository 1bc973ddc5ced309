package dev.gridgames.suite;

import dev.gridgames.NamedSolver;
import dev.gridgames.Picture;
import dev.gridgames.RefusedException;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.BoardPicture;
import dev.gridgames.dots.Decomposition;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsSolver;
import java.util.Optional;
import org.openjdk.jmh.infra.Blackhole;

final class DotsSuite extends Suite<Board, Integer> {
    DotsSuite() {
        super(
                Dots.GAME,
                Board.class,
                "decomposition",
                "takes the board apart into chains and loops, which the two memos and table-dp all do first");
    }

    @Override
    void runYardstick(Board board, Blackhole sink) {
        sink.consume(Decomposition.of(board));
    }

    @Override
    public long states(Board board) {
        try {
            return Dots.GAME.searchStates(board);
        } catch (RefusedException noEndgame) {
            return 0;
        }
    }

    @Override
    boolean defersToDefault(NamedSolver<Board, Integer> solver, Board board) {
        return solver.equals(DotsSolver.ALPHA_BETA)
                && game.defaultSolver().refusal(board).isEmpty();
    }

    @Override
    public Optional<Picture> picture(String text) {
        return BoardPicture.of(game.parse(text));
    }
}
