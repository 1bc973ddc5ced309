/** Puts a verdict into words and pictures. */
package dev.gridgames.parity.explain;
