package dev.gridgames;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The lines of a file of answers. {@code BufferedReader.readLine} would gather a line of any length in memory. */
final class AnswerLines {
    /** Far more than any answer or comment needs. */
    private static final int LONGEST_LINE = 65_536;

    private final Reader answers;
    private final char[] text = new char[LONGEST_LINE + 1];
    private int start;
    private int filled;
    private long number;
    private boolean afterReturn;

    AnswerLines(Reader answers) {
        this.answers = answers;
    }

    /** Returns the number of the latest line, counted from 1. */
    long number() {
        return number;
    }

    /** Returns the next line that is neither blank nor a comment, without the spaces around it. */
    @Nullable
    String next() throws IOException {
        while (start < filled || refill()) {
            String line = nextLine();
            if (!line.isEmpty() && line.charAt(0) != '#') {
                return line;
            }
        }
        return null;
    }

    private String nextLine() throws IOException {
        int length = 0;
        boolean plain = true;
        char next;
        do {
            length = endOfPlainText(start + length) - start;
            next = start + length < filled || refill() ? text[start + length] : '\n';
            if (next == 0) {
                throw bad("found a NUL byte, as in UTF-16, expected plain text; save the answers as UTF-8");
            }
            plain &= next <= '~';
            length++;
        } while (next != '\n' && next != '\r');
        length--;
        String line = new String(text, start, length);
        boolean trimmed = plain && length > 0 && text[start] > ' ' && text[start + length - 1] > ' ';
        // The line feed of a CRLF reads as an empty line, which is not counted.
        number += afterReturn && next == '\n' && length == 0 ? 0 : 1;
        afterReturn = next == '\r';
        start = Math.min(start + length + 1, filled);
        return trimmed ? line : line.replace("\uFEFF", "").strip();
    }

    private int endOfPlainText(int from) {
        int at = from;
        while (at < filled && (char) (text[at] - ' ') <= '~' - ' ') {
            at++;
        }
        return at;
    }

    private boolean refill() throws IOException {
        filled -= start;
        System.arraycopy(text, start, text, 0, filled);
        start = 0;
        if (filled == text.length) {
            throw bad("found over 65,536 characters with no line break, expected one answer a line");
        }
        int read = answers.read(text, filled, text.length - filled);
        filled += Math.max(read, 0);
        return read > 0;
    }

    private IOException bad(String problem) {
        return new IOException("line " + (number + 1) + ": " + problem);
    }
}
