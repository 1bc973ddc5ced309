/**
 * Dots and Boxes. Start from {@link dev.gridgames.dots.Dots#GAME}.
 *
 * <p>Each strategy is one file here: {@code HashMapMemo}, {@code PackedMemo}, {@code TableDp} and {@code ClosedForm}
 * for endgames, and {@code Exhaustive} and {@code AlphaBeta} for any position.
 */
package dev.gridgames.dots;
