/**
 * Internal: what {@code AlphaBeta} searches with. A {@code Reduction} turns the board into a {@code Graph}, and the
 * {@code Engine} gives each thread a {@code Worker}, over one {@code Table}.
 */
package dev.gridgames.dots.search;
