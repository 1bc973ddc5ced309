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
        Search search = new Search(chains(), loops(), states(), memo);
        Clock clock = new Clock(limits, board);
        // Looking at the clock from inside the search's loop would slow it.
        int steps = Clock.FIRST_PACE;
        while (!search.finishesIn(steps)) {
            steps = clock.pace();
        }
        if (search.unsolved > 0) {
            throw new IllegalArgumentException("found a memo with a margin for a state that it was not given,"
                    + " expected Memo.UNKNOWN (was it used before, does it give 0, or do two states share a key?)");
        }
        return search.margin;
    }

    /** The recursion, on a stack of its own so that a million components cannot overflow Java's. */
    private static final class Search {
        /** Marks a depth that is waiting for the result of opening a chain. */
        private static final int AWAITING_CHAIN = Integer.MAX_VALUE;

        private final int[] chains;
        private final int[] loops;
        private final Memo memo;

        /** For each state on the way to this one, what opening its chain gave. */
        private final int[] byChain;

        // The state in hand, and its margin if that is known.
        private int chain;
        private int loop;
        private int margin;

        /** A sound memo lacks each state exactly once, so this ends at 0. */
        private long unsolved;

        Search(int[] chains, int[] loops, long states, Memo memo) {
            this.chains = chains;
            this.loops = loops;
            this.memo = memo;
            this.byChain = new int[chains.length + loops.length];
            this.unsolved = states - 1;
            memo.put(chains.length, loops.length, 0);
            this.margin = memo.get(0, 0);
        }

        boolean finishesIn(int steps) {
            for (int step = 0; step < steps; step++) {
                if (margin == UNKNOWN) {
                    open();
                } else if (chain + loop > 0) {
                    takeBack();
                } else {
                    return true;
                }
            }
            return false;
        }

        /** Starts on a new state by opening its shortest chain, or else its shortest loop. */
        private void open() {
            int depth = chain + loop;
            if (--unsolved < 0 || depth == byChain.length) {
                throw new IllegalArgumentException("found a memo that forgot a state, expected it to keep them all");
            }
            if (chain < chains.length) {
                byChain[depth] = AWAITING_CHAIN;
                chain++;
            } else {
                byChain[depth] = UNKNOWN;
                loop++;
            }
            margin = memo.get(chain, loop);
        }

        /** Returns to the state before, and either tries its other move or stores the better of the two. */
        private void takeBack() {
            int depth = chain + loop - 1;
            if (byChain[depth] == AWAITING_CHAIN) {
                margin = Payoff.chain(chains[--chain], margin);
                if (loop < loops.length) {
                    byChain[depth] = margin;
                    margin = memo.get(chain, ++loop);
                    return;
                }
            } else {
                margin = Math.max(byChain[depth], Payoff.loop(loops[--loop], margin));
            }
            memo.put(chain, loop, margin);
        }
    }
}
