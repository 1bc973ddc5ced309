package dev.gridgames.dots;

import dev.gridgames.Limits;
import dev.gridgames.Memo;
import dev.gridgames.Solver;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * Searches an endgame depth first, and remembers each state's margin in a fastutil map, under one {@code long}.
 *
 * <p>The shortest chain or the shortest loop is always a best one to open. So two counts name a state, and {@link
 * Components#search} solves each of the (chains + 1) x (loops + 1) states once. The map is two flat arrays, so a state
 * costs no object. {@link HashMapMemo} differs only in the key and the map.
 */
final class PackedMemo implements Solver<Board, Integer> {
    private static long state(int chainsGone, int loopsGone) {
        return ((long) chainsGone << Integer.SIZE) | loopsGone;
    }

    @Override
    public Integer solve(Board board, Limits limits) {
        Components components = Components.of(board).requireAtMost(Components.MEMO_STATES);
        Long2IntOpenHashMap margins = new Long2IntOpenHashMap((int) components.states());
        margins.defaultReturnValue(Memo.UNKNOWN);
        Memo memo = new Memo() {
            @Override
            public int get(int chainsGone, int loopsGone) {
                return margins.get(state(chainsGone, loopsGone));
            }

            @Override
            public void put(int chainsGone, int loopsGone, int margin) {
                margins.put(state(chainsGone, loopsGone), margin);
            }
        };
        return components.search(memo, limits);
    }

    @Override
    public Integer solve(Board board) {
        return solve(board, Limits.DEFAULT);
    }

    @Override
    public void admit(Board board) {
        Components.of(board).requireAtMost(Components.MEMO_STATES);
    }

    @Override
    public About about() {
        return new About(
                "a search that remembers each state as one long in a fastutil map",
                "O(NM + chains x loops)",
                "endgames of up to 2 million states");
    }
}
