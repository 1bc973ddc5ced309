package dev.gridgames;

/** Why a position's answer is what it is. Large positions get a summary. */
public interface Explanation {
    /** Returns the explanation as lines of plain text. */
    String text();

    /** Returns a drawing of the position with the explanation marked on it. */
    Picture picture();
}
