package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A child process that has ended.
 *
 * @param status its exit status, or {@link #NOT_STARTED} or {@link #TIMED_OUT}
 * @param output what it printed, unless that was redirected
 * @param errors its standard error, or why it could not be started
 */
public record Child(int status, String output, String errors) {
    public static final int NOT_STARTED = -1;
    public static final int TIMED_OUT = -2;
    public static final Duration NO_LIMIT = Duration.ofDays(365);

    private static final int LINES_QUOTED = 6;
    private static final int LONGEST_QUOTE = 900;

    public static Child run(ProcessBuilder builder) throws IOException {
        return run(builder, NO_LIMIT, start -> {});
    }

    /** Runs a process, and gives {@code atEnd} its starting time as soon as it has ended. Files take its output, so it cannot stall. */
    public static Child run(ProcessBuilder builder, Duration limit, LongConsumer atEnd) throws IOException {
        Path output = Files.createTempFile("gridgames", ".out");
        Path errors = Files.createTempFile("gridgames", ".err");
        try {
            if (builder.redirectOutput().equals(ProcessBuilder.Redirect.PIPE)) {
                builder.redirectOutput(output.toFile());
            }
            builder.redirectError(errors.toFile());
            long start = System.nanoTime();
            Process process;
            try {
                process = builder.start();
            } catch (IOException notStarted) {
                return new Child(NOT_STARTED, "", String.valueOf(notStarted.getMessage()));
            }
            process.getOutputStream().close();
            int status = await(process, limit);
            atEnd.accept(start);
            return new Child(status, Disk.readText(output).strip(), head(errors));
        } finally {
            Files.delete(output);
            Files.delete(errors);
        }
    }

    /** Returns the process's own words about its failure, on one line. */
    public String words() {
        String words = Stream.concat(errors.lines(), output.lines())
                .map(line -> line.replaceAll("\u001B\\[[\\d;]*m", "").strip())
                .filter(line -> !line.isEmpty())
                .limit(LINES_QUOTED)
                .collect(Collectors.joining(" "));
        return words.substring(0, Math.min(words.length(), LONGEST_QUOTE));
    }

    private static int await(Process process, Duration limit) throws InterruptedIOException {
        try {
            if (process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
                return process.exitValue();
            }
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
            return TIMED_OUT;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private static String head(Path file) throws IOException {
        try (InputStream text = Files.newInputStream(file)) {
            return new String(text.readNBytes(1 << 16), StandardCharsets.UTF_8);
        }
    }
}
