package dev.gridgames;

/**
 * The map of a memoised search over chains and loops. They are played shortest first, so two counts name a state, and
 * the memo chooses what key to make of them. It must start empty, and keep all that it is given. The
 * search throws {@link IllegalArgumentException} if it finds otherwise.
 */
public interface Memo {
    /** What {@link #get} returns for a state that has no margin yet. */
    int UNKNOWN = Integer.MIN_VALUE;

    /** Returns the margin once so many of the shortest chains and loops are gone, or {@link #UNKNOWN}. */
    int get(int chainsGone, int loopsGone);

    /** Stores the margin of a state. The search stores each state once. */
    void put(int chainsGone, int loopsGone, int margin);
}
