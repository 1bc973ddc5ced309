package dev.gridgames.dots;

import static dev.gridgames.Memo.UNKNOWN;

import dev.gridgames.Limits;
import dev.gridgames.Memo;
import dev.gridgames.RefusedException;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.endgame.Decomposition;
import dev.gridgames.dots.endgame.Lengths;

/**
 * An endgame's chains and loops, and the memoised search over them. Immutable.
 *
 * <p>The mover must open a chain or a loop, and the shortest of either kind is at least as good as the others of its
 * kind. A <i>state</i> is therefore the number of chains and the number of loops that are gone, and its margin is the
 * better of two moves.
 */
public final class Components {
    /** The most states that the built-in memos take. */
    static final long MEMO_STATES = 2_000_000;

    /** Marks a depth that is waiting for the result of opening a chain. */
    private static final int AWAITING_CHAIN = Integer.MAX_VALUE;

    private final Board board;
    private final Lengths chains;
    private final Lengths loops;

    private Components(Board board) {
        Decomposition parts = Decomposition.of(board.edges());
        this.board = board;
        this.chains = parts.chains();
        this.loops = parts.loops();
    }

    /**
     * Takes an endgame apart.
     *
     * @throws RefusedException if the board is no endgame
     */
    public static Components of(Board board) {
        return new Components(board);
    }

    /** Returns the length of each chain, shortest first. */
    public int[] chains() {
        return chains.sorted();
    }

    /** Returns the length of each loop, shortest first. */
    public int[] loops() {
        return loops.sorted();
    }

    /** Returns the number of states that {@link #search} stores: (chains + 1) x (loops + 1). */
    public long states() {
        return (chains.total() + 1L) * (loops.total() + 1L);
    }

    /** Returns these components, or throws {@link RefusedException} if they have more than so many states. */
    public Components requireAtMost(long states) {
        RefusedException.requireAtMost(states, states(), "search states");
        return this;
    }

    /** Searches within the {@linkplain Limits#DEFAULT default limits}. */
    public int search(Memo memo) {
        return search(memo, Limits.DEFAULT);
    }

    /**
     * Returns the margin, by a depth-first search that stores each state in the memo. It stops at the time limit and at
     * an interrupt.
     *
     * @throws IllegalArgumentException if the memo knows a state that it was not given, or forgets one that is needed
     */
    public int search(Memo memo, Limits limits) {
        int[] chains = chains();
        int[] loops = loops();
        Clock clock = new Clock(limits, board);
        // A million components would overflow Java's stack. This one holds what opening a chain gave at each depth.
        int[] byChain = new int[chains.length + loops.length];
        memo.put(chains.length, loops.length, 0);
        // A sound memo lacks each other state exactly once.
        long unsolved = states() - 1;
        int chain = 0;
        int loop = 0;
        int margin = memo.get(chain, loop);
        // The clock has a loop of its own, since any call from the inner one would slow it.
        for (int steps = Clock.FIRST_PACE; ; steps = clock.pace()) {
            for (; steps > 0; steps--) {
                int depth = chain + loop;
                if (margin == UNKNOWN) {
                    // A new state: open its shortest chain, or else its shortest loop.
                    unsolved--;
                    if (chain < chains.length) {
                        byChain[depth] = AWAITING_CHAIN;
                        chain++;
                    } else if (loop < loops.length) {
                        byChain[depth] = UNKNOWN;
                        loop++;
                    } else {
                        throw forgetful();
                    }
                    margin = memo.get(chain, loop);
                    continue;
                }
                if (depth == 0) {
                    requireEachSolvedOnce(unsolved);
                    return margin;
                }
                // A solved state: go back to the one before. Try its other move, or store the better of the two.
                if (byChain[depth - 1] == AWAITING_CHAIN) {
                    margin = Payoff.chain(chains[--chain], margin);
                    if (loop < loops.length) {
                        byChain[depth - 1] = margin;
                        margin = memo.get(chain, ++loop);
                        continue;
                    }
                } else {
                    margin = Math.max(byChain[depth - 1], Payoff.loop(loops[--loop], margin));
                }
                memo.put(chain, loop, margin);
            }
            if (unsolved < 0) {
                throw forgetful();
            }
        }
    }

    private static IllegalArgumentException forgetful() {
        return new IllegalArgumentException("found a memo that forgot a state, expected it to keep them all");
    }

    private static void requireEachSolvedOnce(long unsolved) {
        if (unsolved < 0) {
            throw forgetful();
        }
        if (unsolved > 0) {
            throw new IllegalArgumentException("found a memo with a margin for a state that it was not given,"
                    + " expected Memo.UNKNOWN (was it used before, does it give 0, or do two states share a key?)");
        }
    }
}
