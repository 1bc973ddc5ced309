package dev.gridgames.text;

/**
 * What a game's text holds below the header {@code N M}, and where each row goes in a position's words. Rows count from
 * 0. Several threads use a format at once.
 *
 * @param <P> the position
 */
public interface CaseFormat<P> {
    /**
     * Returns whether rows hold edges or numbers. A row of numbers sets a bit for each odd one. A row of edges holds
     * only 0s and 1s, run together or separated, and sets a bit for each 0.
     */
    boolean holdsEdges();

    /** Throws {@link IllegalArgumentException} unless the game has positions of this size. */
    void requireSize(int height, int width);

    /** Returns the number of rows below the header. */
    int rows(int height);

    /** Returns how many of the first rows hold M values. Any later row holds M + 1. */
    int narrowRows(int height);

    int wordCount(int height, int width);

    /** Returns the index of the word at which the first row starts. */
    int firstWord(int width);

    /** Returns the words from one row to the next. */
    int stride(int width);

    P position(int height, int width, long[] words);

    /**
     * Takes a line that is not the expected row as the whole case, if the game has such a form, or throws its error.
     */
    P fromOtherLine(LineScanner line, int height, int width, int row);
}
