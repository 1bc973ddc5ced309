package dev.gridgames.bench.run;

import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOFunction;

/**
 * Lets the forks of one class path share the work of loading the JDK and JMH, which is a fifth of a fork's time. It is
 * made from a list of names. One that a fork wrote at its exit would keep every method that was waiting for the JIT
 * compiler from ever being compiled (JDK-8306460).
 */
final class ClassArchive {
    /** Writing the archive takes as long as it saves in about this many forks. */
    static final int WORTHWHILE = 10;

    /** What is timed stays out, so that every row and every build loads it in the same way. */
    private static final Pattern NOT_TIMED = Pattern.compile(
            "@lambda-form|(@lambda-proxy )?(javax?|jdk|sun|com/sun|org/openjdk|joptsimple|dev/gridgames/bench)/");

    private static final Map<String, ClassArchive> BY_CLASS_PATH = new ConcurrentHashMap<>();

    private final AtomicInteger forks = new AtomicInteger();
    private volatile List<String> flags = List.of();

    private ClassArchive() {}

    /** Runs a fork with some flags, and with the archive once an earlier fork has listed its classes. */
    static <T> T run(Build build, Jvm jvm, Home home, List<String> given, IOFunction<List<String>, T> fork)
            throws IOException {
        // A JVM archives no folder of classes.
        if (!build.extras().isEmpty() || !jvm.equals(Jvm.RUNNING)) {
            return fork.apply(given);
        }
        ClassArchive archive = BY_CLASS_PATH.computeIfAbsent(build.classPath(), unused -> new ClassArchive());
        if (archive.forks.incrementAndGet() != WORTHWHILE) {
            return fork.apply(Shell.words(given, archive.flags));
        }
        Path names = Files.createFile(home.newFolder("classes").resolve("names"));
        T reply = fork.apply(Shell.words(given, List.of("-XX:DumpLoadedClassList=" + names)));
        archive.flags = write(build, names);
        return reply;
    }

    private static List<String> write(Build build, Path names) throws IOException {
        Path folder = names.getParent();
        List<String> shared = new ArrayList<>(Files.readAllLines(names));
        shared.removeIf(line -> !NOT_TIMED.matcher(line).lookingAt());
        Files.write(names, shared);
        String archive = "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa");
        List<String> dump = Shell.words(
                List.of(
                        Jvm.RUNNING.java(),
                        "-Xshare:dump",
                        archive,
                        "-XX:SharedClassListFile=names",
                        "-cp",
                        build.classPath()),
                Jvm.RUNNING.forkFlags(List.of()));
        return new Child(folder, dump).run().succeeded() ? List.of(archive) : List.of();
    }
}
