package dev.gridgames.dots.endgame;

import dev.gridgames.Memo;

/** Gives a search its memo. The search asks for it, so that the JIT can keep a new map's fields in registers. */
public interface MemoMaker {
    /** Returns an empty memo for the states of these components. */
    Memo emptyMemo(Decomposition components);
}
