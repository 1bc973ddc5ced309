package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.Output;
import dev.gridgames.Position;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams, and the files that stand in for standard input. Running or closing it flushes standard output.
 * It is its own callback, because a program's first lambda slows its start.
 */
final class Terminal implements Consumer<Output>, Runnable, AutoCloseable {
    static final String STANDARD_STREAM = "-";

    private static final int BUFFER_BYTES = 1 << 16;

    private static final int FLUSH_MILLISECONDS = 50;

    private static final byte[] OUT_OF_MEMORY =
            ("gridgames: out of memory; give Java a larger heap, as in java -Xmx4g -jar" + System.lineSeparator())
                    .getBytes(StandardCharsets.US_ASCII);

    /** What waits to go to standard output. After {@link #flushRegularly}, use it only with this terminal's lock. */
    private final Output output = new Output();

    private final OutputStream bytes = new OutputStream() {
        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] text, int from, int length) {
            send(text, from, length);
        }
    };

    final ProgressLine progress;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private @Nullable Timer flusher;
    private @Nullable IOException failure;
    private boolean readerGone;
    private boolean mustFinish;

    /** Whoever read standard output has gone, as {@code head} does, and the command has nothing else to do. */
    static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Terminal(InputStream in, OutputStream out, PrintStream err) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.progress = new ProgressLine(err);
    }

    InputStream open(String file) throws IOException {
        // Opening a named pipe waits for its writer.
        flush();
        return file.equals(STANDARD_STREAM) ? in : new FileInputStream(file(file));
    }

    /** Refuses a name with bytes that Java could not decode, since it would stand for some other file. */
    static File file(String name) {
        if (name.indexOf('\uFFFD') >= 0) {
            throw new UsageException("found the file name " + name + ", expected one that the locale's encoding, "
                    + System.getProperty("native.encoding") + ", can hold; set LC_ALL=C.UTF-8, or rename the file");
        }
        return new File(name);
    }

    <P extends Position> Cases<P> read(Game<P, ?> game, String file) throws IOException {
        Cases<P> cases = game.read(open(file), label(file));
        cases.beforeWaiting(this);
        return cases;
    }

    static String label(String file) {
        return file.equals(STANDARD_STREAM) ? "<stdin>" : file;
    }

    /** Prints text that was gathered elsewhere, and may clear it. */
    @Override
    public synchronized void accept(Output text) {
        if (output.size() + text.size() >= BUFFER_BYTES) {
            flush();
            drain(text);
        } else {
            output.text(text);
        }
    }

    synchronized <A> void print(Game<?, A> game, A answer) {
        game.print(answer, output);
    }

    synchronized void print(String text) {
        output.text(text);
        flushIfFull();
    }

    void println(String line) {
        print(line + "\n");
    }

    /** Returns standard output for bulk bytes, unbuffered. */
    OutputStream bytes() {
        return bytes;
    }

    /** Says whether the command owes more than its output, such as a verdict or a file, and so outlasts its reader. */
    void mustFinish(boolean owesMore) {
        mustFinish = owesMore;
    }

    @Override
    public void run() {
        flush();
    }

    @Override
    public void close() {
        if (flusher != null) {
            flusher.cancel();
        }
        progress.wipe();
        flush();
    }

    /** Sends the answers so far, and says why there are no more. It allocates nothing, as the heap may still be full. */
    void closeOutOfMemory() {
        try {
            flush();
        } finally {
            err.write(OUT_OF_MEMORY, 0, OUT_OF_MEMORY.length);
        }
    }

    /** Flushes from another thread from now on, for a command that cannot tell which of its steps will take long. */
    void flushRegularly() {
        if (flusher == null) {
            TimerTask task = new TimerTask() {
                @Override
                public void run() {
                    try {
                        flush();
                    } catch (ClosedPipe | UncheckedIOException metAgainByTheCommand) {
                        cancel();
                    }
                }
            };
            flusher = new Timer("gridgames-flusher", true);
            flusher.schedule(task, FLUSH_MILLISECONDS, FLUSH_MILLISECONDS);
        }
    }

    synchronized void flushIfFull() {
        if (output.size() >= BUFFER_BYTES) {
            flush();
        }
    }

    synchronized void flush() {
        if (failure != null) {
            throw cannotWrite(failure);
        }
        drain(output);
    }

    private void drain(Output text) {
        try {
            if (text.size() > 0) {
                text.drainTo(bytes);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    void flushErrors() {
        err.flush();
    }

    void warn(String line) {
        progress.wipe();
        err.println(line);
    }

    /** The write that finds the pipe closed lets the command go on, so that an error in what it has read is still met. */
    private void send(byte[] text, int from, int length) {
        if (readerGone && !mustFinish) {
            throw new ClosedPipe();
        }
        try {
            if (!readerGone) {
                progress.wipe();
                out.write(text, from, length);
            }
        } catch (IOException cause) {
            if (!isClosedPipe(cause)) {
                failure = cause;
                throw cannotWrite(cause);
            }
            readerGone = true;
        }
    }

    private static UncheckedIOException cannotWrite(IOException cause) {
        return new UncheckedIOException("cannot write the output: " + cause.getMessage(), cause);
    }

    /**
     * Java gives no error code, only the system's words in the user's language, and a full disk must not pass for a
     * closed pipe. So this breaks a pipe of its own, to learn those words. On Windows that is a socket, whose words differ.
     */
    private static boolean isClosedPipe(IOException failure) {
        String words = Objects.requireNonNullElse(failure.getMessage(), "");
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException broken) {
            if (words.equals(broken.getMessage())) {
                return true;
            }
        }
        return words.contains("pipe");
    }
}
