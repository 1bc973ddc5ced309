/**
 * Internal: best play in any position. {@code Paths} values a board with no junction by the closed form. {@code Tangle}
 * takes the rest: it reduces the board ({@code Coins}) to a {@code Graph}, and asks an {@code Engine}, which runs a
 * {@code Search} on each thread over one {@code Table}. docs/algorithms.md says why each rule is right.
 */
package dev.gridgames.dots.search;
