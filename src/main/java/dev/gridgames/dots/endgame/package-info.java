/** Internal: every endgame solver, and best play on any board that has no junction. */
package dev.gridgames.dots.endgame;
