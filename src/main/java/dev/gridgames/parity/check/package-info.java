/** Judges an answer by the rules, with none of the solvers' code. */
package dev.gridgames.parity.check;
