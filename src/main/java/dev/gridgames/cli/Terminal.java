package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.Position;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The standard streams, and the files that stand in for standard input. */
final class Terminal {
    static final String STANDARD_INPUT = "-";

    private static final int BUFFER_CHARACTERS = 1 << 15;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final StringBuilder buffer = new StringBuilder();
    private int statusIfClosed = Command.DONE;

    /** Whoever read standard output has gone, as {@code head} does. */
    static final class ClosedPipe extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        ClosedPipe(int status) {
            this.status = status;
        }

        int status() {
            return status;
        }
    }

    Terminal(InputStream in, OutputStream out, PrintStream err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    InputStream open(String file) throws IOException {
        return MappedInput.ifLarge(file.equals(STANDARD_INPUT) ? in : new FileInputStream(file));
    }

    <P extends Position> Cases<P> read(Game<P, ?> game, String file) throws IOException {
        return game.read(open(file), label(file));
    }

    static String label(String file) {
        return file.equals(STANDARD_INPUT) ? "<stdin>" : file;
    }

    void print(String text) {
        buffer.append(text);
    }

    void println(String line) throws IOException {
        buffer.append(line).append('\n');
        if (buffer.length() >= BUFFER_CHARACTERS) {
            flush();
        }
    }

    /** Returns standard output for bulk bytes, unbuffered. */
    OutputStream bytes() {
        return new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                send(bytes, from, length);
            }
        };
    }

    /** Keeps a closed pipe from hiding a status that is already certain. */
    void statusIfClosed(int status) {
        statusIfClosed = status;
    }

    void flush() throws IOException {
        if (!buffer.isEmpty()) {
            byte[] bytes = buffer.toString().getBytes(StandardCharsets.UTF_8);
            buffer.setLength(0);
            send(bytes, 0, bytes.length);
        }
    }

    void warn(String line) {
        err.println(line);
    }

    private void send(byte[] bytes, int from, int length) throws IOException {
        try {
            out.write(bytes, from, length);
        } catch (IOException failure) {
            // Java gives no error code, and a full disk must not pass for a closed pipe.
            if (String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                throw new ClosedPipe(statusIfClosed);
            }
            throw new IOException("cannot write the output: " + failure.getMessage(), failure);
        }
    }
}
