/** Even the Odds, a parity game. Start from {@link dev.gridgames.parity.Parity#GAME}. */
package dev.gridgames.parity;
