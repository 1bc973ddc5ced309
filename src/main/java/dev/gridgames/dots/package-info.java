/** Dots and Boxes. Start from {@link dev.gridgames.dots.Dots#GAME}. */
package dev.gridgames.dots;
