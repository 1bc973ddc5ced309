package dev.gridgames.cli;

import dev.gridgames.Limits;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;

/** One line on standard error that follows a long search, and is wiped before anything else is printed. */
class ProgressLine implements Consumer<Limits.Progress> {
    private static final int QUIET_SECONDS = 2;

    private final PrintStream err;
    private int width;

    ProgressLine(PrintStream err) {
        this.err = err;
    }

    @Override
    public synchronized void accept(Limits.Progress progress) {
        long seconds = progress.elapsed().toSeconds();
        if (seconds >= QUIET_SECONDS && isTerminal()) {
            show(String.format(
                    Locale.ROOT, "%d s, %,d positions searched: %s", seconds, progress.nodes(), progress.proved()));
        }
    }

    synchronized void wipe() {
        if (width > 0) {
            show("");
        }
    }

    /** Java can only tell whether standard input and output are both a terminal, so Linux is asked first. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no better test.
    boolean isTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }

    private void show(String line) {
        err.print(line + " ".repeat(Math.max(0, width - line.length())) + "\r");
        err.flush();
        width = line.length();
    }
}
