package dev.gridgames.dots.endgame;

/** The counts that decide an endgame. {@code boxes} and {@code chains} include the chains of one and two. */
public record Census(int boxes, int chains, int oneChains, int twoChains, int threeChains, int loops, int fourLoops) {
    /** Returns the census once a component is gone. */
    public Census without(boolean isLoop, int length) {
        int loop = isLoop ? 1 : 0;
        int chain = 1 - loop;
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
