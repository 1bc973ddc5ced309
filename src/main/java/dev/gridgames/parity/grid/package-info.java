/** A grid's bits and the moves on it, as the packages beside this one see them. */
package dev.gridgames.parity.grid;
