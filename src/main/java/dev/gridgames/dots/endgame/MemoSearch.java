package dev.gridgames.dots.endgame;

import static dev.gridgames.Memo.UNKNOWN;

import dev.gridgames.Memo;
import dev.gridgames.RefusedException;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Payoff;

/** A depth-first search with a memo, on a stack of its own so that a million components cannot overflow Java's. */
public abstract class MemoSearch extends ComponentSearch implements MemoMaker {
    /** So few take under a second. The search does not watch the clock, since any call in its loop would slow it. */
    private static final long MAX_STATES = 2_000_000;

    /** Marks a level that is waiting for the result of opening a chain. */
    private static final int AWAITING_CHAIN = Integer.MAX_VALUE;

    MemoSearch() {}

    @Override
    void admit(Decomposition components) {
        RefusedException.requireAtMost(MAX_STATES, components.states(), "search states");
    }

    @Override
    final int search(Decomposition components, Clock clock) {
        return search(components, this);
    }

    /** The one search, for the two memos here and for a caller's own. */
    public static int search(Decomposition components, MemoMaker maker) {
        int[] chains = components.chains().sorted();
        int[] loops = components.loops().sorted();
        Memo memo = maker.emptyMemo(components);
        memo.put(chains.length, loops.length, 0);
        // For each level above the current state: what opening its chain gave.
        int[] byChain = new int[chains.length + loops.length];
        int chain = 0;
        int loop = 0;
        int margin = memo.get(chain, loop);
        while (margin == UNKNOWN || chain + loop > 0) {
            int level = chain + loop;
            if (margin == UNKNOWN) {
                if (chain < chains.length) {
                    byChain[level] = AWAITING_CHAIN;
                    chain++;
                } else {
                    byChain[level] = UNKNOWN;
                    loop++;
                }
                margin = memo.get(chain, loop);
                continue;
            }
            if (byChain[level - 1] == AWAITING_CHAIN) {
                margin = Payoff.chain(chains[--chain], margin);
                if (loop < loops.length) {
                    byChain[level - 1] = margin;
                    margin = memo.get(chain, ++loop);
                    continue;
                }
            } else {
                margin = Math.max(byChain[level - 1], Payoff.loop(loops[--loop], margin));
            }
            memo.put(chain, loop, margin);
        }
        return margin;
    }
}
