package dev.gridgames.dots;

import dev.gridgames.dots.endgame.Lengths;
import dev.gridgames.dots.endgame.StrandLengths;

/** An endgame taken apart into chains and loops: the decomposition that the three searches share. */
record Components(Lengths chains, Lengths loops) {
    /** Decomposes an endgame, and refuses any other board. */
    static Components of(Board board) {
        Endgame.openBoxes(board);
        StrandLengths lengths = StrandLengths.of(board);
        return new Components(lengths.chains(), lengths.loops());
    }

    /** Returns the states of a search that opens only the shortest chain or the shortest loop. */
    long states() {
        return (chains.total() + 1L) * (loops.total() + 1L);
    }
}
