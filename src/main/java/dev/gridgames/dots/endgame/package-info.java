/** Internal: counts, measures and finds the chains and loops of a board with no junction. */
package dev.gridgames.dots.endgame;
