/**
 * The one reader of text behind both games. Not part of the public API.
 *
 * <pre>
 * stream -> BlockSource -> ReadAhead ------> Lines ------> Rows ---------> CaseReader
 *           whole lines    blocks in order   the grammar   bits in place   one for each game
 *                              |
 *                            Scout: on other threads, does what it can of the same work ahead of time
 * </pre>
 */
package dev.gridgames.text;
