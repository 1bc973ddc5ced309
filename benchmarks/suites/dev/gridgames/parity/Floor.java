package dev.gridgames.parity;

/** One bare pass over a grid's words: the least that reading all of it can cost. */
public final class Floor {
    private Floor() {}

    public static long of(Grid grid) {
        long sum = 0;
        for (long word : grid.words) {
            sum ^= word;
        }
        return sum;
    }
}
