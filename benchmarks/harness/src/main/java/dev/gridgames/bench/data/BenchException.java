package dev.gridgames.bench.data;

/** Ends a command with one message and no stack trace. */
public final class BenchException extends RuntimeException {
    /** The exit status for a wrong answer, a crash or a failed gate. */
    public static final int FAILED = 1;

    public static final int BAD_USAGE = 2;

    private static final long serialVersionUID = 1;

    public final int status;

    public BenchException(String message) {
        this(message, BAD_USAGE);
    }

    public BenchException(String message, int status) {
        super(message);
        this.status = status;
    }

    public BenchException(String message, Throwable cause) {
        super(message, cause);
        this.status = BAD_USAGE;
    }

    /** Ends the command as bad usage, unless something holds. */
    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BenchException(otherwise);
        }
    }
}
