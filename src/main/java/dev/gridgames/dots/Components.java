package dev.gridgames.dots;

import dev.gridgames.Limits;
import dev.gridgames.Memo;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.endgame.Decomposition;
import dev.gridgames.dots.endgame.MemoSearch;

/** An endgame's chains and loops, and the memoised search over them. Immutable. */
public final class Components {
    private final Board board;
    private final Decomposition parts;

    private Components(Board board) {
        this.board = board;
        this.parts = Decomposition.of(board.edges());
    }

    /**
     * Takes an endgame apart.
     *
     * @throws dev.gridgames.RefusedException if the board is no endgame
     */
    public static Components of(Board board) {
        return new Components(board);
    }

    /** Returns the length of each chain, shortest first. */
    public int[] chains() {
        return parts.chains().sorted();
    }

    /** Returns the length of each loop, shortest first. */
    public int[] loops() {
        return parts.loops().sorted();
    }

    /** Returns the number of states that {@link #search} stores: (chains + 1) x (loops + 1). */
    public long states() {
        return parts.states();
    }

    /** Returns the margin, by the search of {@code hashmap-memo} and {@code packed-memo} on an empty memo of yours. */
    public int search(Memo memo) {
        return search(memo, Limits.DEFAULT);
    }

    /** Does the same under another time limit. */
    public int search(Memo memo, Limits limits) {
        Clock clock = new Clock(limits, board.edges());
        return MemoSearch.search(parts, same -> new Memo() {
            @Override
            public int get(int chainsGone, int loopsGone) {
                return memo.get(chainsGone, loopsGone);
            }

            @Override
            public void put(int chainsGone, int loopsGone, int margin) {
                clock.tick(1);
                memo.put(chainsGone, loopsGone, margin);
            }
        });
    }
}
