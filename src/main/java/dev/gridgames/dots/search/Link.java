package dev.gridgames.dots.search;

import dev.gridgames.dots.board.Payoff;

/**
 * A run of boxes that each have two undrawn edges, with the place where each end leads, packed in an int.
 *
 * <pre>
 *  20       12 11     6 5      0
 * +-----------+--------+--------+
 * |   boxes   |  high  |  low   |     low &lt;= high
 * +-----------+--------+--------+
 * </pre>
 *
 * An end is a junction's number or {@link #GROUND}. A free chain has the ground at both ends, and a free loop has
 * {@link #LOOP}. A link of no boxes is one edge.
 */
public final class Link {
    /** No link has this value, since a free chain has at least one box. */
    static final int NONE = 0;

    static final int GROUND = 0;
    static final int LOOP = 1;
    static final int FIRST_JUNCTION = 2;

    /** A link of this many boxes or more is long: whoever opens it lets the opponent choose who moves next. */
    public static final int LONG = Payoff.CHAIN_SACRIFICE + 1;

    static final int MAX_BOXES = 511;

    private static final int END_BITS = 6;
    static final int ENDS_BITS = 2 * END_BITS;
    private static final int END_MASK = (1 << END_BITS) - 1;

    private Link() {}

    static int of(int one, int other, int boxes) {
        return (boxes << ENDS_BITS) | (Math.max(one, other) << END_BITS) | Math.min(one, other);
    }

    static int low(int link) {
        return link & END_MASK;
    }

    static int high(int link) {
        return (link >>> END_BITS) & END_MASK;
    }

    static int ends(int link) {
        return link & ((1 << ENDS_BITS) - 1);
    }

    static int boxes(int link) {
        return link >>> ENDS_BITS;
    }

    /** Returns the boxes, counting no more than {@link #LONG}. */
    static int capped(int link) {
        return Math.min(boxes(link), LONG);
    }

    /** Returns 1 for a long link, and otherwise 0. */
    static int isLong(int link) {
        return (LONG - 1 - boxes(link)) >>> 31;
    }

    /** Returns 1 for a free loop, and otherwise 0. */
    static int isLoop(int link) {
        return ((low(link) ^ LOOP) - 1) >>> 31;
    }

    /** Returns the boxes that the opponent may hand back after the opening of a long link: 2, or 4 of a loop. */
    public static int sacrifice(int link) {
        return Payoff.CHAIN_SACRIFICE << isLoop(link);
    }

    /** Returns 1 if an end of the link is at the junction, and otherwise 0. */
    static int touches(int link, int junction) {
        return (((low(link) ^ junction) - 1) | ((high(link) ^ junction) - 1)) >>> 31;
    }

    static int otherEnd(int link, int end) {
        return low(link) + high(link) - end;
    }

    /** The last steps of SplitMix64's mixer. It is one to one, so no two links share a hash. */
    static long mix(long value) {
        long hash = value * 0xBF58476D1CE4E5B9L;
        hash = (hash ^ (hash >>> 27)) * 0x94D049BB133111EBL;
        return hash ^ (hash >>> 31);
    }
}
