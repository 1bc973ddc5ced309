package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;

/** Lets one timing run have the machine, and leaves no fork behind however it ends. */
public final class Exclusive {
    private static final int INTERRUPTED = 130;

    /** While this exists, Maven refuses to start another build: see pom.xml. */
    private static final Path RUNNING = Path.of("target/benchmarks-running");

    private Exclusive() {}

    public static <T> T call(Callable<T> timing) throws Exception {
        // JMH's own lock lapses between forks, so two runs would otherwise take turns to crash.
        Path lockFile =
                Path.of(System.getProperty("java.io.tmpdir"), "gridgames-" + System.getProperty("user.name") + ".lock");
        try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            requireFree(lock);
            Files.writeString(RUNNING, "").toFile().deleteOnExit();
            Runtime.getRuntime().addShutdownHook(new Thread(Exclusive::endChildren));
            // Maven cannot pass on a signal that kills it.
            var unused = ProcessHandle.current()
                    .parent()
                    .map(parent -> parent.onExit().thenRun(() -> System.exit(INTERRUPTED)));
            T result = timing.call();
            Files.delete(RUNNING);
            return result;
        }
    }

    private static void requireFree(FileChannel lock) throws IOException {
        if (lock.tryLock() == null) {
            throw new BenchException(
                    "Another gridgames benchmark run is using this machine. Try again when it has ended.");
        }
    }

    private static void endChildren() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
}
