package dev.gridgames.cli;

/** Arguments that parse but cannot be carried out. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
