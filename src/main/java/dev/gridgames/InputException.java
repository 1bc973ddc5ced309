package dev.gridgames;

/** Text that cannot be read or solved. The message is one line: {@code SOURCE:LINE: problem}. */
public final class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Reports a problem on a line, counted from 1. */
    public InputException(String source, long line, String problem) {
        super(source + ":" + line + ": " + problem);
    }
}
