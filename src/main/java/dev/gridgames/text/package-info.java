/**
 * The one reader of text behind both games. Not part of the public API. Values flow from left to right:
 *
 * <pre>
 *  stream -> BlockSource -> ReadAhead -------> CaseScanner -> CaseReader ---------> the caller
 *            blocks         and previews       positions      solved in batches
 *                              |                                 |
 *                              '---------- on the Workers -------'
 * </pre>
 *
 * <p>The scanner is {@code CaseScanner}, which rests on {@code RowScanner} and {@code LineScanner}. It is handed one
 * block at a time, and knows nothing of streams or threads.
 */
package dev.gridgames.text;
