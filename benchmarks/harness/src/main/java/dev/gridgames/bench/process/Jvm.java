package dev.gridgames.bench.process;

import dev.gridgames.bench.data.BenchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A JVM and the user's flags for it.
 *
 * @param version as in {@code 17.0.21 OpenJDK 64-Bit Server VM}
 */
public record Jvm(String java, String version, List<String> flags) {
    /** A flag takes the place of any earlier one of the same kind. */
    private static final List<String> KINDS =
            List.of("-XX:[+-]Use\\w+GC", "-Xm[sx].*|-XX:(Max|Initial)HeapSize=.*", "-Xmn.*");

    public static final Jvm RUNNING = new Jvm(
            tool("java"), System.getProperty("java.version") + " " + System.getProperty("java.vm.name"), List.of());

    /** Returns a program of the running JDK. */
    public static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /**
     * Tries a JVM, so that a wrong path or flag fails before anything is timed.
     *
     * @param path a {@code java} program or a JDK's folder; an empty string for the running one
     */
    public static Jvm of(String path, List<String> flags) throws IOException {
        if (path.isEmpty() && flags.isEmpty()) {
            return RUNNING;
        }
        Path given = Path.of(path.isEmpty() ? RUNNING.java : path).toAbsolutePath();
        String java = Files.isDirectory(given)
                ? given.resolve("bin/java").toString()
                : Files.exists(given) ? given.toString() : path;
        Child.Ended trial = new Child(
                        Path.of(""),
                        Shell.words(List.of(java), flags, List.of("-XshowSettings:properties", "-version")))
                .run();
        if (!trial.succeeded() || property(trial, "java.version").isEmpty()) {
            throw new BenchException("The JVM '" + java + "' does not start"
                    + (flags.isEmpty() ? "" : " with " + Shell.join(flags)) + ": " + trial.words());
        }
        return new Jvm(java, property(trial, "java.version") + " " + property(trial, "java.vm.name"), flags);
    }

    /** Returns the flags of a fork: those of the benchmark's own that do not clash with the user's, and then the user's. */
    public List<String> forkFlags(List<String> benchmarks) {
        List<String> all = new ArrayList<>(benchmarks);
        KINDS.stream()
                .filter(kind -> flags.stream().anyMatch(flag -> flag.matches(kind)))
                .forEach(kind -> all.removeIf(flag -> flag.matches(kind)));
        all.addAll(flags);
        return all;
    }

    private static String property(Child.Ended trial, String name) {
        Matcher line =
                Pattern.compile("(?m)^ +" + Pattern.quote(name) + " = (.*)").matcher(trial.errors());
        return line.find() ? line.group(1).strip() : "";
    }
}
