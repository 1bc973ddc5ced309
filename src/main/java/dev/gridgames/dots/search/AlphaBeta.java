package dev.gridgames.dots.search;

import dev.gridgames.Limits;
import dev.gridgames.Solver;
import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.endgame.ClosedForm;

/** Any position: the closed form where no box is a junction, and otherwise an exact search on the graph. */
public final class AlphaBeta implements Solver<Board, Integer> {
    private final Limits limits;

    public AlphaBeta(Limits limits) {
        this.limits = limits;
    }

    @Override
    public Integer solve(Board board) {
        Integer margin = ClosedForm.tryMargin(board);
        return margin != null ? margin : Integer.valueOf(analyse(board).margin());
    }

    @Override
    public void admit(Board board) {
        if (hasJunction(board)) {
            Coins.of(board).capture();
        }
    }

    @Override
    public About about() {
        return new About(
                "searches the graph of chains and junctions on every core, and keeps a table of bounds",
                "O(NM) with no junction, else exponential in the links",
                "any board with no junction, and others of up to 64 links and 500 edges if time allows");
    }

    /** Refuses a board that is out of reach, and searches nothing yet. */
    public Analysis analyse(Board board) {
        return hasJunction(board) ? new Tangle(Coins.of(board), new Engine(limits)) : new Paths(board);
    }

    /** Returns whether some box has three or four undrawn edges. */
    public static boolean hasJunction(Board board) {
        for (int word = 0; word < board.verticals() - board.stride(); word++) {
            long top = board.word(word);
            long bottom = board.word(word + board.stride());
            long left = board.word(board.verticals() + word);
            long right = board.rights(word);
            if (((top & bottom & (left | right)) | (left & right & (top | bottom))) != 0) {
                return true;
            }
        }
        return false;
    }
}
