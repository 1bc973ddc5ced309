package dev.gridgames.dots.endgame;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Component;
import dev.gridgames.dots.Endgame;

/** The counts that decide an endgame. {@code boxes} and {@code chains} include the chains of one and two. */
public record Census(int boxes, int chains, int oneChains, int twoChains, int threeChains, int loops, int fourLoops) {
    /** Counts an endgame by whole words, and refuses any other board. */
    public static Census of(Board board) {
        return of(board, Endgame.openBoxes(board));
    }

    /** Counts a board that is known to be an endgame of so many open boxes. */
    public static Census of(Board board, int boxes) {
        ChainEnds ends = new ChainEnds(board);
        Strands strands = Strands.count(board);
        return new Census(
                boxes, ends.chains(), ends.ones(), ends.twos(), ends.threes(), strands.loops(), strands.fourLoops());
    }

    /** Returns the census once a component is gone. */
    public Census without(Component gone) {
        int chain = gone.loop() ? 0 : 1;
        int loop = 1 - chain;
        int length = gone.length();
        return new Census(
                boxes - length,
                chains - chain,
                oneChains - (length == 1 ? chain : 0),
                twoChains - (length == 2 ? chain : 0),
                threeChains - (length == 3 ? chain : 0),
                loops - loop,
                fourLoops - (length == 4 ? loop : 0));
    }
}
