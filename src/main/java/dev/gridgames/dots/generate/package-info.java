/** Internal: makes the boards of the families. */
package dev.gridgames.dots.generate;
