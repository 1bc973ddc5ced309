package dev.gridgames.dots;

/** An endgame taken apart into chains and loops: the decomposition that the three searches share. */
record Components(Lengths chains, Lengths loops) {
    /** Decomposes an endgame, and refuses any other board. */
    static Components of(Board board) {
        Endgame.openBoxes(board);
        StrandLengths lengths = new StrandLengths(board.columns());
        Strands.measure(board, lengths);
        return new Components(lengths.chains.build(), lengths.loops.build());
    }

    /** Returns the states of a search that opens only the shortest chain or the shortest loop. */
    long states() {
        return (chains.total() + 1L) * (loops.total() + 1L);
    }
}
