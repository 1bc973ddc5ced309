/** The command line: one class a command, and no game logic. Not part of the public API. */
package dev.gridgames.cli;
