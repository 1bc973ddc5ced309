package dev.gridgames.dots;

import dev.gridgames.dots.endgame.ChainOrLoop;

/**
 * A chain, whose two ends leave the board, or a loop.
 *
 * @param loop whether it is a loop
 * @param length its number of boxes
 */
public record Component(boolean loop, int length) {
    @Override
    public String toString() {
        return new ChainOrLoop(loop, length).toString();
    }
}
