package dev.gridgames.dots.endgame;

import dev.gridgames.dots.board.Edges;

/** An endgame taken apart into chains and loops, which is where the three searches over them start. */
public record Decomposition(Lengths chains, Lengths loops) {
    /** Takes an endgame apart, and refuses any other board. */
    public static Decomposition of(Edges board) {
        Endgame.require(board);
        StrandLengths lengths = new StrandLengths(board.rows(), board.columns());
        Strands.measure(board, lengths);
        return new Decomposition(lengths.chains.build(), lengths.loops.build());
    }

    /** Returns the states of a search that opens only the shortest chain or the shortest loop. */
    public long states() {
        return (chains.total() + 1L) * (loops.total() + 1L);
    }
}
