/** Makes the families' grids, and writes grids as text. */
package dev.gridgames.parity.generate;
