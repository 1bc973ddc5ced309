/** Internal: counts and measures the chains and loops of an endgame, and values them. */
package dev.gridgames.dots.endgame;
