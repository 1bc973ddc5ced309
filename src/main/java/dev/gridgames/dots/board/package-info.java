/** Internal: a board's bits and the game's rules, on which every other package of the game rests. */
package dev.gridgames.dots.board;
