package dev.gridgames.dots.endgame;

import dev.gridgames.Memo;
import dev.gridgames.RefusedException;
import dev.gridgames.Solver.About;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** The memoised search with one {@code long} for a key: a bit field for the count of each kind and length. */
public final class PackedMemo extends MemoSearch {
    @Override
    public About about() {
        return new About(
                "searches the chains and loops, and remembers each state under one packed long in a fastutil map",
                COST,
                "endgames of up to 2 million states whose counts fit 64 bits");
    }

    @Override
    void admit(Decomposition components) {
        super.admit(components);
        RefusedException.requireAtMost(
                Long.SIZE, keyBits(components.chains()) + keyBits(components.loops()), "bits of component counts");
    }

    @Override
    public Memo emptyMemo(Decomposition components) {
        long[] chains = keys(components.chains(), 0);
        long[] loops = keys(components.loops(), keyBits(components.chains()));
        Long2IntOpenHashMap margins = new Long2IntOpenHashMap((int) components.states());
        margins.defaultReturnValue(Memo.UNKNOWN);
        return new Memo() {
            @Override
            public int get(int chainsGone, int loopsGone) {
                return margins.get(chains[chainsGone] | loops[loopsGone]);
            }

            @Override
            public void put(int chainsGone, int loopsGone, int margin) {
                margins.put(chains[chainsGone] | loops[loopsGone], margin);
            }
        };
    }

    /** Returns the packed counts that remain, by the number of components gone. */
    private static long[] keys(Lengths lengths, int firstBit) {
        int gone = lengths.total();
        long[] keys = new long[gone + 1];
        int field = firstBit;
        for (int group = lengths.groups() - 1; group >= 0; group--) {
            for (int count = 0; count < lengths.count(group); count++, gone--) {
                keys[gone - 1] = keys[gone] + (1L << field);
            }
            field += fieldBits(lengths.count(group));
        }
        return keys;
    }

    private static int keyBits(Lengths lengths) {
        int bits = 0;
        for (int group = 0; group < lengths.groups(); group++) {
            bits += fieldBits(lengths.count(group));
        }
        return bits;
    }

    private static int fieldBits(int count) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(count);
    }
}
