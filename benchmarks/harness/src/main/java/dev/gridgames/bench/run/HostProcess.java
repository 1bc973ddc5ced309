package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.guest.JmhHost;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Guests;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The harness's end of a {@link JmhHost}. It starts when it is first asked, and again after a fork that hung. */
final class HostProcess implements AutoCloseable {
    /** The host is not timed and has little to do, so it should start quickly and keep still. The harness holds JMH's lock. */
    private static final String FLAGS = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djmh.ignoreLock=true";

    private static final String ENDED = "ended";

    private final Home home;
    private final String classPath;
    private final Path folder;
    private @Nullable Running running;

    private record Running(Process process, BlockingQueue<String> lines, Path message, Path errors) {}

    /** Its forks work in {@code folder}. */
    HostProcess(Home home, String classPath, Path folder) {
        this.home = home;
        this.classPath = classPath;
        this.folder = folder;
    }

    /** Returns a {@link JmhHost.Reply} or a {@link JmhHost.Thrown}. {@code patience} is the limit on one iteration. */
    Object ask(JmhHost.Request request, Duration patience) throws IOException {
        Running host = running == null ? start() : running;
        running = host;
        Files.writeString(host.message, JmhHost.encode(request));
        host.process.getOutputStream().write((host.message + "\n").getBytes(StandardCharsets.UTF_8));
        host.process.getOutputStream().flush();
        try {
            while (true) {
                String line = host.lines.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
                if (JmhHost.DONE.equals(line)) {
                    return JmhHost.decode(Files.readString(host.message));
                }
                if (line == null || line.equals(ENDED)) {
                    close();
                    throw new RowFailure(
                            line == null
                                    ? "it ran out of time: an iteration did not end within "
                                            + Numbers.time((double) patience.toNanos())
                                            + ". To allow more, give it @Timeout, or JMH's option -to"
                                    : "JMH could not run it: "
                                            + StringUtils.abbreviate(
                                                    Disk.readText(host.errors).strip(), 900));
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    @Override
    public void close() {
        if (running != null) {
            Child.stop(running.process);
            running = null;
        }
    }

    private Running start() throws IOException {
        Path own = home.newFolder("host");
        Path classes = own.resolve("classes");
        Guests.copy(JmhHost.class, classes);
        // A host that is stopped cannot delete JMH's temporary files.
        List<String> command = Shell.words(
                List.of(Jvm.RUNNING.java(), "-Djava.io.tmpdir=" + own),
                Shell.split(FLAGS),
                List.of("-cp", classPath + File.pathSeparator + classes, JmhHost.class.getName()));
        Process process = new Child(folder, command).start(own.resolve("errors"));
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        Thread reader = new Thread(() -> {
            try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
                output.lines().forEach(lines::add);
            } catch (IOException | UncheckedIOException stopped) {
                // That is one way for its output to end.
            }
            lines.add(ENDED);
        });
        reader.setDaemon(true);
        reader.start();
        return new Running(process, lines, own.resolve("message"), own.resolve("errors"));
    }
}
