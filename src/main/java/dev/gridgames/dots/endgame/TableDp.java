package dev.gridgames.dots.endgame;

import dev.gridgames.RefusedException;
import dev.gridgames.Solver.About;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Payoff;

/**
 * The contest's usual solution: fills the table of margins from the empty board up, over two indexes into the sorted
 * chains and loops. Each entry needs only its two neighbours, so one row is enough.
 */
public final class TableDp extends ComponentSearch {
    private static final long MAX_STATES = 1_000_000_000;

    @Override
    public About about() {
        return new About(
                "fills a table over the sorted chains and loops, from the end of the game back",
                COST,
                "endgames of up to 1 billion states");
    }

    @Override
    void admit(Decomposition components) {
        RefusedException.requireAtMost(MAX_STATES, components.states(), "search states");
    }

    @Override
    int search(Decomposition components, Clock clock) {
        // The row runs over chains because the border bounds their number.
        int[] chains = components.chains().sorted();
        int[] margins = new int[chains.length + 1];
        for (int chain = chains.length - 1; chain >= 0; chain--) {
            margins[chain] = Payoff.chain(chains[chain], margins[chain + 1]);
        }
        Lengths loops = components.loops();
        for (int group = loops.groups() - 1; group >= 0; group--) {
            int length = loops.length(group);
            for (int left = loops.count(group); left > 0; left--) {
                clock.tick(margins.length);
                addLoop(length, chains, margins);
            }
        }
        return margins[0];
    }

    private static void addLoop(int loop, int[] chains, int[] margins) {
        int margin = Payoff.loop(loop, margins[chains.length]);
        margins[chains.length] = margin;
        for (int chain = chains.length - 1; chain >= 0; chain--) {
            margin = Math.max(Payoff.chain(chains[chain], margin), Payoff.loop(loop, margins[chain]));
            margins[chain] = margin;
        }
    }
}
