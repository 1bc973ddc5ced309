package dev.gridgames.dots;

import static dev.gridgames.dots.endgame.Memo.UNKNOWN;

import dev.gridgames.RefusedException;
import dev.gridgames.dots.endgame.Memo;

/** A depth-first search with a memo, on a stack of its own so that a million components cannot overflow Java's. */
final class MemoSearch extends ComponentSearch {
    private static final long MAX_STATES = 2_000_000;

    /** Marks a level that is waiting for the result of opening a chain. */
    private static final int AWAITING_CHAIN = Integer.MAX_VALUE;

    private final Memo.Kind kind;

    MemoSearch(Memo.Kind kind) {
        this.kind = kind;
    }

    @Override
    public About about() {
        return new About(kind.method(), COST, kind.limits());
    }

    @Override
    void admit(Components components) {
        RefusedException.requireAtMost(MAX_STATES, components.states(), "search states");
        kind.admit(components.chains(), components.loops());
    }

    @Override
    int search(Components components) {
        int[] chains = components.chains().sorted();
        int[] loops = components.loops().sorted();
        Memo memo = kind.create(components.chains(), components.loops(), (int) components.states());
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
