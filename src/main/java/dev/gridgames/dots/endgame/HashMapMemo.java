package dev.gridgames.dots.endgame;

import dev.gridgames.Memo;
import dev.gridgames.Solver.About;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.HashMap;
import java.util.Map;

/**
 * The memoised search with an object for a key: how many components of each kind and length remain. Components go
 * shortest first, so the shortest length left and its count say it all, and a key takes constant space.
 */
public final class HashMapMemo extends MemoSearch {
    private static final double LOAD_FACTOR = 0.75;

    /** So many components of this length remain, with all of the longer ones. */
    private record Pile(int length, int count) {
        static final Pile EMPTY = new Pile(0, 0);

        long fingerprint() {
            return HashCommon.mix(((long) length << 32) | count);
        }
    }

    private record Remaining(Pile chains, Pile loops) {
        @Override
        public boolean equals(Object other) {
            // A search makes each pile once, so identity is enough.
            return other instanceof Remaining that && same(chains, that.chains) && same(loops, that.loops);
        }

        /** A record's own hash collides badly on small counts. */
        @Override
        public int hashCode() {
            return (int) HashCommon.mix(31 * chains.fingerprint() + loops.fingerprint());
        }

        private static boolean same(Object one, Object other) {
            return one == other;
        }
    }

    @Override
    public About about() {
        return new About(
                "searches the chains and loops, and remembers each state under an object key in a HashMap",
                COST,
                "endgames of up to 2 million states");
    }

    @Override
    public Memo emptyMemo(Decomposition components) {
        Pile[] chains = piles(components.chains());
        Pile[] loops = piles(components.loops());
        Map<Remaining, Integer> margins = new HashMap<>((int) Math.ceil(components.states() / LOAD_FACTOR));
        return new Memo() {
            @Override
            public int get(int chainsGone, int loopsGone) {
                Integer margin = margins.get(new Remaining(chains[chainsGone], loops[loopsGone]));
                return margin == null ? UNKNOWN : margin;
            }

            @Override
            public void put(int chainsGone, int loopsGone, int margin) {
                margins.put(new Remaining(chains[chainsGone], loops[loopsGone]), margin);
            }
        };
    }

    /** Returns what remains, by the number of components gone. */
    private static Pile[] piles(Lengths lengths) {
        int gone = lengths.total();
        Pile[] piles = new Pile[gone + 1];
        piles[gone] = Pile.EMPTY;
        for (int group = lengths.groups() - 1; group >= 0; group--) {
            for (int count = 1; count <= lengths.count(group); count++) {
                piles[--gone] = new Pile(lengths.length(group), count);
            }
        }
        return piles;
    }
}
