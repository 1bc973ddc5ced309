package dev.gridgames.dots.endgame;

/** The margins found so far, by how many of the shortest chains and loops are gone. */
public interface Memo {
    int UNKNOWN = Integer.MIN_VALUE;

    /** Returns the margin, or {@link #UNKNOWN}. */
    int get(int chainsGone, int loopsGone);

    void put(int chainsGone, int loopsGone, int margin);

    /** A way to key and store margins. */
    interface Kind {
        String method();

        String limits();

        /** Refuses components whose keys do not fit. */
        default void admit(Lengths chains, Lengths loops) {}

        /** Returns an empty memo with room for every state. */
        Memo create(Lengths chains, Lengths loops, int states);
    }
}
