/**
 * The one line scanner behind both readers. Not part of the public API.
 *
 * <pre>
 * stream -> BlockSource -> LineScanner -> LineBlock -> ReadAhead -> Lines -> CaseReader
 *           whole lines    any thread     packed bits  back in order  cursor   one per game
 * </pre>
 */
package dev.gridgames.text;
