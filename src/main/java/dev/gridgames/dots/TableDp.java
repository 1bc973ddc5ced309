package dev.gridgames.dots;

import dev.gridgames.Limits;
import dev.gridgames.Solver;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Payoff;

/**
 * The contest's usual solution: fills a table of margins from the end of the game back, with no search and no map.
 *
 * <p>The shortest chain or the shortest loop is always a best one to open. So the margin with c chains and l loops gone
 * is the better of two {@link Payoff payoffs}, on the entries for (c + 1, l) and (c, l + 1). The table has (chains + 1)
 * x (loops + 1) entries, and only one row of it is kept.
 */
final class TableDp implements Solver<Board, Integer> {
    private static final long MAX_STATES = 1_000_000_000;

    @Override
    public Integer solve(Board board, Limits limits) {
        Components components = Components.of(board).requireAtMost(MAX_STATES);
        int[] chains = components.chains();
        int[] loops = components.loops();
        Clock clock = new Clock(limits, board);
        // By the number of chains gone. At first every loop is gone too.
        int[] margins = new int[chains.length + 1];
        for (int chain = chains.length - 1; chain >= 0; chain--) {
            margins[chain] = Payoff.chain(chains[chain], margins[chain + 1]);
        }
        for (int loop = loops.length - 1; loop >= 0; loop--) {
            clock.tick(margins.length);
            addLoop(loops[loop], chains, margins);
        }
        return margins[0];
    }

    /** Turns a row into the one for a game with one more loop, which is now its shortest. */
    private static void addLoop(int loop, int[] chains, int[] margins) {
        int allGone = margins.length - 1;
        int margin = Payoff.loop(loop, margins[allGone]);
        margins[allGone] = margin;
        for (int chain = allGone - 1; chain >= 0; chain--) {
            margin = Math.max(Payoff.chain(chains[chain], margin), Payoff.loop(loop, margins[chain]));
            margins[chain] = margin;
        }
    }

    @Override
    public Integer solve(Board board) {
        return solve(board, Limits.DEFAULT);
    }

    @Override
    public void admit(Board board) {
        Components.of(board).requireAtMost(MAX_STATES);
    }

    @Override
    public About about() {
        return new About(
                "a table of every state, filled from the end of the game back",
                "O(NM + chains x loops)",
                "endgames of up to 1 billion states");
    }
}
