package dev.gridgames.parity;

/** Splits a row into fewer than 64 stretches of 2^shift words, so that one mask says where the row is not clear. */
record Stretches(int shift) {
    static final long ALL = -1;

    /** The scan takes four words at a time. */
    private static final int SMALLEST_SHIFT = 2;

    static Stretches of(int words) {
        return new Stretches(Math.max(SMALLEST_SHIFT, Integer.SIZE - Integer.numberOfLeadingZeros(words >>> 6)));
    }

    /** Returns the mask of the stretch that holds a word. */
    long holding(int word) {
        return 1L << (word >>> shift);
    }

    /** Returns the first word, from this one on, in any of these stretches; past the row's end if there is none. */
    int next(long stretches, int word) {
        return Math.max(word, Long.numberOfTrailingZeros(stretches & -holding(word)) << shift);
    }
}
