package dev.gridgames.dots.endgame;

import dev.gridgames.dots.board.Payoff;

/** A component that nobody has opened, and its number of boxes. */
public record ChainOrLoop(boolean loop, int length) {
    /** Returns the mover's margin for opening this, where {@code rest} is the mover's margin on what is left. */
    int payoff(int rest) {
        return loop ? Payoff.loop(length, rest) : Payoff.chain(length, rest);
    }

    @Override
    public String toString() {
        return length + (loop ? "-loop" : "-chain");
    }
}
