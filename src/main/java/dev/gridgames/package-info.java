/**
 * What both games share. Start from {@code Dots.GAME} or {@code Parity.GAME}, each a {@link dev.gridgames.Game}.
 * Rows and columns count from 1 throughout the public API.
 */
package dev.gridgames;
