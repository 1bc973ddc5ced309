/** Internal: words and draws best play. */
package dev.gridgames.dots.explain;
