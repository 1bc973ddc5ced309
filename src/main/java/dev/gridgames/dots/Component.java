package dev.gridgames.dots;

/**
 * A chain, whose two ends leave the board, or a loop.
 *
 * @param loop whether it is a loop
 * @param length its number of boxes
 */
public record Component(boolean loop, int length) {
    /** Returns the mover's margin for opening this, where {@code rest} is the mover's margin on what is left. */
    public int payoff(int rest) {
        return loop ? Payoff.loop(length, rest) : Payoff.chain(length, rest);
    }

    @Override
    public String toString() {
        return length + (loop ? "-loop" : "-chain");
    }
}
