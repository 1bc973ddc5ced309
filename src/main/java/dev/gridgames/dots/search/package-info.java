/**
 * Internal: best play on a board with junctions. {@code SearchValuation} reduces the board to a {@code Graph}, and asks
 * an {@code Engine}, which runs a {@code Search} on each thread over one {@code Table}. docs/dots-solvers.md says why
 * each rule is right. {@code EdgeMinimax} knows only the rules, and is the check on all of it.
 */
package dev.gridgames.dots.search;
