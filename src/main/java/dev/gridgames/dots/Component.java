package dev.gridgames.dots;

import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.endgame.Census;

/**
 * A chain, whose two ends leave the board, or a loop.
 *
 * @param loop whether it is a loop
 * @param length its number of boxes
 */
public record Component(boolean loop, int length) {
    /** Returns the mover's margin for opening this, which is one of the census's components. */
    int marginIn(Census census) {
        int rest = ClosedForm.margin(census.without(loop, length));
        return loop ? Payoff.loop(length, rest) : Payoff.chain(length, rest);
    }

    @Override
    public String toString() {
        return length + (loop ? "-loop" : "-chain");
    }
}
