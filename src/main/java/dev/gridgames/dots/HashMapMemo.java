package dev.gridgames.dots;

import dev.gridgames.Limits;
import dev.gridgames.Memo;
import dev.gridgames.Solver;
import java.util.HashMap;
import java.util.Map;

/**
 * Searches an endgame depth first, and remembers each state's margin in a {@link HashMap}, under a record.
 *
 * <p>The shortest chain or the shortest loop is always a best one to open. So two counts name a state, and {@link
 * Components#search} solves each of the (chains + 1) x (loops + 1) states once. Each costs a key, a map entry and
 * perhaps a boxed margin, all on the heap. {@link PackedMemo} differs only in the key and the map.
 */
final class HashMapMemo implements Solver<Board, Integer> {
    private static final double LOAD_FACTOR = 0.75;

    private record State(int chainsGone, int loopsGone) {
        /** A record's own hash multiplies by 31, so states would collide as soon as 31 loops are gone. */
        @Override
        public int hashCode() {
            return chainsGone * 0x9E3779B9 + loopsGone;
        }

        /** A record's own {@code equals} is linked at run time, which makes the first searches slow. */
        @Override
        public boolean equals(Object other) {
            return other instanceof State that && chainsGone == that.chainsGone && loopsGone == that.loopsGone;
        }
    }

    @Override
    public Integer solve(Board board, Limits limits) {
        Components components = Components.of(board).requireAtMost(Components.MEMO_STATES);
        Map<State, Integer> margins = new HashMap<>((int) Math.ceil(components.states() / LOAD_FACTOR));
        Memo memo = new Memo() {
            @Override
            public int get(int chainsGone, int loopsGone) {
                Integer margin = margins.get(new State(chainsGone, loopsGone));
                return margin == null ? UNKNOWN : margin;
            }

            @Override
            public void put(int chainsGone, int loopsGone, int margin) {
                margins.put(new State(chainsGone, loopsGone), margin);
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
                "a search that remembers each state as an object in a HashMap",
                "O(NM + chains x loops)",
                "endgames of up to 2 million states");
    }
}
