package dev.gridgames.dots.board;

/**
 * The boxes that the mover can capture at once.
 *
 * @param boxes how many there are
 * @param twos positive if the captures can end on the last two boxes of an opened chain
 * @param fours positive if they can end on four boxes in a line that is open at both ends
 */
public record Offer(int boxes, int twos, int fours) {
    public static final Offer NONE = new Offer(0, 0, 0);

    /** Returns a path that is open at one end, and perhaps at the other. */
    public static Offer ofPath(int boxes, boolean bothEndsOpen) {
        return bothEndsOpen
                ? new Offer(boxes, 0, boxes >= Payoff.LOOP_SACRIFICE ? 1 : 0)
                : new Offer(boxes, boxes >= Payoff.CHAIN_SACRIFICE ? 1 : 0, 0);
    }

    public Offer plus(Offer other) {
        return new Offer(boxes + other.boxes, twos + other.twos, fours + other.fours);
    }

    public Offer minus(Offer other) {
        return new Offer(boxes - other.boxes, twos - other.twos, fours - other.fours);
    }

    /** Returns the fewest boxes that the mover can hand back to pass the move, or 0 if there is no way to. */
    public int sacrifice() {
        return twos > 0 ? Payoff.CHAIN_SACRIFICE : fours > 0 ? Payoff.LOOP_SACRIFICE : 0;
    }

    /** Returns the mover's margin, where {@code rest} is the margin of whoever moves once these boxes are gone. */
    public int margin(int rest) {
        return -(sacrifice() == 0 ? Payoff.allTaken(boxes, rest) : Payoff.withChoice(boxes, sacrifice(), rest));
    }
}
