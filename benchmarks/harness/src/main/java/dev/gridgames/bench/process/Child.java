package dev.gridgames.bench.process;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import dev.gridgames.bench.data.Numbers;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** Starts every child process: with a limit on its time and its output, and with nothing of it left running afterwards. */
public final class Child {
    /** Options that reach every JVM unseen, and would change its times or its output. */
    private static final List<String> JVM_OPTIONS = List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

    /** Gives a child a process group of its own, in which even its orphans can be found. Linux has it. */
    private static final Path SETSID = Path.of("/usr/bin/setsid");

    private static final int SIGKILL = 9;
    private static final int RUSAGE_CHILDREN = -1;
    private static final int RUSAGE_WORDS = 18;
    private static final int POLL_MILLIS = 10;
    private static final int BYTES_KEPT = 4 << 20;
    private static final int CHARACTERS_SEARCHED = 16_000;
    private static final int LINES_QUOTED = 6;
    private static final int LONGEST_QUOTE = 900;
    private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();

    private final ProcessBuilder builder;
    private Duration limit = Duration.ofHours(1);

    private long mostBytes = 4L * BYTES_KEPT;

    /** The JDK can neither signal a process group nor tell the CPU time of a process that has ended. */
    interface Posix extends Library {
        Posix C = Native.load(Platform.C_LIBRARY_NAME, Posix.class);

        int kill(int process, int signal);

        int getrusage(int who, long[] usage);
    }

    /**
     * A child that has ended.
     *
     * @param problem how it failed, as in "it ran out of time", or an empty string
     * @param output what it printed, unless that went to a file, and {@code errors} the end of its standard error
     * @param cpuNanos 0 on a system that does not tell
     */
    public record Ended(int status, String problem, String output, String errors, double nanos, double cpuNanos) {
        public boolean succeeded() {
            return problem.isEmpty();
        }

        /** Returns its last words, on one line. A JVM's warnings about JMH's use of Unsafe are not its own. */
        public String words() {
            String end = StringUtils.right(errors.isBlank() ? output : errors, CHARACTERS_SEARCHED);
            List<String> lines = end.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty() && !line.matches("WARNING: .*(Unsafe|maintainers).*"))
                    .toList();
            String words = String.join(" ", lines.subList(Math.max(0, lines.size() - LINES_QUOTED), lines.size()));
            return StringUtils.right(words, LONGEST_QUOTE);
        }

        public String failure() {
            return problem + (words().isEmpty() ? "" : ": " + words());
        }
    }

    public Child(Path folder, List<String> command) {
        List<String> grouping = Files.isExecutable(SETSID) ? List.of(SETSID.toString()) : List.of();
        builder = new ProcessBuilder(Shell.words(grouping, command))
                .directory(folder.toAbsolutePath().toFile());
        builder.environment().keySet().removeAll(JVM_OPTIONS);
    }

    public Child environment(Consumer<Map<String, String>> change) {
        change.accept(builder.environment());
        return this;
    }

    public Child reading(Path file) {
        builder.redirectInput(file.toFile());
        return this;
    }

    /** Sends its output to a file, and allows it this many bytes more than usual. */
    public Child writing(Path file, long moreBytes) {
        builder.redirectOutput(file.toFile());
        mostBytes += moreBytes;
        return this;
    }

    public Child within(Duration time) {
        limit = time;
        return this;
    }

    /** Starts it for a caller who talks to it through its pipes, and who must {@link #stop} it. */
    public Process start(Path errors) throws IOException {
        Process process = builder.redirectError(errors.toFile()).start();
        RUNNING.add(process);
        return process;
    }

    /** Runs it to its end. Files take its output, so it cannot stall, and no thread of ours runs beside it. */
    public Ended run() throws IOException {
        Path captured = Files.createTempFile("bench", ".out");
        Path errors = Files.createTempFile("bench", ".err");
        try {
            File output = Objects.requireNonNullElse(builder.redirectOutput().file(), captured.toFile());
            builder.redirectOutput(output).redirectError(errors.toFile());
            double cpuBefore = childrensCpuNanos();
            long start = System.nanoTime();
            Process process;
            try {
                process = builder.start();
            } catch (IOException notStarted) {
                return new Ended(-1, "it did not start", "", String.valueOf(notStarted.getMessage()), 0, 0);
            }
            RUNNING.add(process);
            String problem;
            double nanos;
            try {
                process.getOutputStream().close();
                problem = await(process, output, errors.toFile());
                nanos = (double) (System.nanoTime() - start);
            } finally {
                stop(process);
            }
            if (output.length() > mostBytes) {
                try (FileChannel tooLong = FileChannel.open(output.toPath(), StandardOpenOption.WRITE)) {
                    tooLong.truncate(BYTES_KEPT);
                }
            }
            return new Ended(
                    process.exitValue(), problem, tail(captured), tail(errors), nanos, childrensCpuNanos() - cpuBefore);
        } finally {
            Files.delete(captured);
            Files.delete(errors);
        }
    }

    /** Stops the children that are still running, and no other process. */
    public static void stopAll() {
        RUNNING.forEach(Child::stop);
    }

    private String await(Process process, File output, File errors) throws InterruptedIOException {
        try {
            long since = System.nanoTime();
            while (true) {
                boolean ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
                long bytes = output.length() + errors.length();

                if (bytes > mostBytes) {
                    return "it printed more than the " + Numbers.bytes((double) mostBytes) + " of output that it may";
                }
                if (ended) {
                    return problemOf(process.exitValue());
                }
                if (System.nanoTime() - since > limit.toNanos()) {
                    return "it ran out of time after " + Numbers.time((double) limit.toNanos());
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** A process that a signal ends has the signal's number, and 128 more, for its status. */
    private static String problemOf(int status) {
        String signal = "it was ended by the signal ";
        return switch (status) {
            case 0 -> "";
            case 132 -> signal + "SIGILL";
            case 134 -> signal + "SIGABRT";
            case 136 -> signal + "SIGFPE, as after a division by zero";
            case 137 -> signal + "SIGKILL, as when memory runs out";
            case 139 -> signal + "SIGSEGV, as after a bad pointer, or large arrays or deep recursion on the stack";
            case 141 -> signal + "SIGPIPE";
            case 143 -> signal + "SIGTERM";
            default -> "it ended with status " + status;
        };
    }

    public static void stop(Process process) {
        List<ProcessHandle> descendants =
                process.isAlive() ? process.descendants().toList() : List.of();
        // The parent goes first, or a shell would report its child's death and run its next command.
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (Files.isExecutable(SETSID)) {
            Posix.C.kill((int) -process.pid(), SIGKILL);
        }
        process.onExit().join();
        RUNNING.remove(process);
    }

    private static double childrensCpuNanos() {
        long[] usage = new long[RUSAGE_WORDS];
        if (Platform.isWindows() || !Platform.is64Bit() || Posix.C.getrusage(RUSAGE_CHILDREN, usage) != 0) {
            return 0;
        }
        // User time and then system time, each as seconds and microseconds. On macOS the latter fill half a word.
        return (usage[0] + usage[2]) * 1e9 + ((int) usage[1] + (int) usage[3]) * 1e3;
    }

    private static String tail(Path file) throws IOException {
        try (InputStream text = Files.newInputStream(file)) {
            text.skipNBytes(Math.max(0, Files.size(file) - BYTES_KEPT));
            return new String(text.readNBytes(BYTES_KEPT), StandardCharsets.UTF_8)
                    .replaceAll("\u001B\\[[\\d;]*m", "")
                    .strip();
        }
    }
}
