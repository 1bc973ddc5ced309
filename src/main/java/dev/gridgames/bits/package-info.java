/** Rows of bits, as the readers and both games store them. Not part of the public API. */
package dev.gridgames.bits;
