package dev.gridgames.dots.board;

/**
 * The mover's margin for opening a component, where {@code rest} is the margin of whoever moves on what is left. The
 * opponent either takes every box and moves next, or keeps control by handing back a chain's last two boxes or a
 * loop's last four. A chain of one or two, opened in its middle, leaves nothing to hand back.
 */
public final class Payoff {
    public static final int CHAIN_SACRIFICE = 2;
    public static final int LOOP_SACRIFICE = 4;

    private Payoff() {}

    /** Returns the margin for opening a chain. */
    public static int chain(int length, int rest) {
        return length <= CHAIN_SACRIFICE ? allTaken(length, rest) : withChoice(length, CHAIN_SACRIFICE, rest);
    }

    /** Returns the margin for opening a loop. */
    public static int loop(int length, int rest) {
        return withChoice(length, LOOP_SACRIFICE, rest);
    }

    /** The opponent takes every box, and moves next. */
    public static int allTaken(int length, int rest) {
        return -length - rest;
    }

    /** The opponent takes all but {@code sacrifice} of the boxes, and the mover takes those and moves again. */
    public static int handedBack(int length, int sacrifice, int rest) {
        return rest + 2 * sacrifice - length;
    }

    /** The opponent is offered {@code length} boxes, and may hand the last {@code sacrifice} of them back. */
    public static int withChoice(int length, int sacrifice, int rest) {
        return Math.min(allTaken(length, rest), handedBack(length, sacrifice, rest));
    }

    /** Returns what one component adds to the first player's margin, if so many of its boxes go to its opener. */
    public static int gain(int length, int sacrifice, boolean firstPlayerOpens) {
        return (firstPlayerOpens ? 1 : -1) * handedBack(length, sacrifice, 0);
    }
}
