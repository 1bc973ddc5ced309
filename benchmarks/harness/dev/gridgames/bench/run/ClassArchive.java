package dev.gridgames.bench.run;

import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Lets the forks of one class path share the work of loading their classes, which is a fifth of a fork's time. */
final class ClassArchive {
    /** Writing the archive takes as long as it saves in about this many forks. */
    private static final int WORTHWHILE = 6;

    private static final Map<List<Object>, ClassArchive> ALL = new ConcurrentHashMap<>();

    private final AtomicInteger forks = new AtomicInteger();
    private volatile List<String> flags = List.of();

    interface Writer {
        void runWith(List<String> flags) throws IOException, Timer.Crash;
    }

    private ClassArchive() {}

    /** Returns the flags for a fork, and has the archive written when its turn comes. A JVM archives no folder of classes. */
    static List<String> flags(Build build, Jvm jvm, Home home, Writer writer) throws IOException, Timer.Crash {
        ClassArchive archive = ALL.computeIfAbsent(List.of(build, jvm), unused -> new ClassArchive());
        if (build.extras().isEmpty() && jvm.equals(Jvm.RUNNING) && archive.forks.incrementAndGet() == WORTHWHILE) {
            Path file = home.newFolder("classes").resolve("classes.jsa");
            writer.runWith(List.of("-XX:ArchiveClassesAtExit=" + file));
            archive.flags = Files.exists(file) ? List.of("-XX:SharedArchiveFile=" + file) : List.of();
        }
        return archive.flags;
    }
}
