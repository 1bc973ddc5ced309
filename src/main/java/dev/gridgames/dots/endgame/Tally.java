package dev.gridgames.dots.endgame;

/** Takes a {@link Census} one chain or loop at a time. */
public final class Tally {
    private int boxes;
    private int chains;
    private int oneChains;
    private int twoChains;
    private int threeChains;
    private int loops;
    private int fourLoops;

    public void add(boolean loop, int length) {
        boxes += length;
        if (loop) {
            loops++;
            fourLoops += length == 4 ? 1 : 0;
        } else {
            chains++;
            oneChains += length == 1 ? 1 : 0;
            twoChains += length == 2 ? 1 : 0;
            threeChains += length == 3 ? 1 : 0;
        }
    }

    public Census census() {
        return new Census(boxes, chains, oneChains, twoChains, threeChains, loops, fourLoops);
    }
}
