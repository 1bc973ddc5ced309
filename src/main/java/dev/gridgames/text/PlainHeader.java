package dev.gridgames.text;

import static dev.gridgames.text.Ascii.endingLength;
import static dev.gridgames.text.Ascii.isDigit;
import static dev.gridgames.text.Ascii.isSeparator;

/** Takes a header in its plainest form, and leaves any other line to the grammar in {@link LineScanner}. */
final class PlainHeader {
    /** Too few digits to overflow. */
    private static final int MAX_HEADER_BYTES = 11;

    private PlainHeader() {}

    /**
     * Takes two numbers with one separator between them, and returns whether it did. A block seldom ends in a header,
     * and the JIT compiles again for each branch that it had never seen taken, so all the ways to fail share one.
     */
    static boolean take(LineScanner lines) {
        byte[] text = lines.text();
        int start = lines.at();
        int at = start;
        int first = 0;
        for (; isDigit(text[at]); at++) {
            first = 10 * first + text[at] - '0';
        }
        int gap = at++;
        int second = 0;
        for (; isDigit(text[at]); at++) {
            second = 10 * second + text[at] - '0';
        }
        int ending = endingLength(text, at);
        int negativeIfWrong = (gap - start - 1) | (at - gap - 2) | (start + MAX_HEADER_BYTES - at) | (ending - 1);
        if (negativeIfWrong < 0 || !isSeparator(text[gap])) {
            return false;
        }
        lines.passPair(at + ending, first, second);
        return true;
    }
}
