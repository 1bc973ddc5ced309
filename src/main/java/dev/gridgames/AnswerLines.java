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
        for (String line = nextLine(); line != null; line = nextLine()) {
            String answer = line.replace("\uFEFF", "").strip();
            if (!answer.isEmpty() && answer.charAt(0) != '#') {
                return answer;
            }
        }
        return null;
    }

    private @Nullable String nextLine() throws IOException {
        int length = 0;
        while (start + length < filled || refill()) {
            char next = text[start + length];
            if (next > '\r') {
                length++;
            } else if (next == '\n' && afterReturn && length == 0) {
                afterReturn = false;
                start++;
            } else if (next == '\n' || next == '\r') {
                afterReturn = next == '\r';
                return take(length, 1);
            } else if (next == 0) {
                throw bad("found a NUL byte, as in UTF-16, expected plain text; save the answers as UTF-8");
            } else {
                length++;
            }
        }
        return length == 0 ? null : take(length, 0);
    }

    private String take(int length, int ending) {
        String line = new String(text, start, length);
        start += length + ending;
        number++;
        return line;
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
