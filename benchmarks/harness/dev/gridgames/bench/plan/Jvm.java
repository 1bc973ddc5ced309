package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.suite.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A JVM and the user's flags for it.
 *
 * @param version as in {@code 17.0.21 OpenJDK 64-Bit Server VM}
 * @param forkFlags those flags on top of the ones that pin a fork's heap and collector
 */
public record Jvm(String java, String version, List<String> flags, List<String> forkFlags) {
    private static final Map<String, String> PINNED = Map.of(
            Settings.COLLECTOR, "-XX:[+-]Use\\w+GC",
            Settings.SMALLEST_HEAP, "-Xm[sx].*|-XX:(Max|Initial)HeapSize=.*",
            Settings.LARGEST_HEAP, "-Xm[sx].*|-XX:(Max|Initial)HeapSize=.*",
            Settings.YOUNG, "-Xmn.*");

    /**
     * Tries a JVM, so that a wrong path or flag fails before anything is timed.
     *
     * @param path a {@code java} program or a JDK's folder; an empty string for the running one
     * @param pinned whether our flags apply wherever the user's do not say otherwise
     */
    public static Jvm of(String path, List<String> flags, boolean pinned) throws IOException {
        Path given = Path.of(path.isEmpty() ? System.getProperty("java.home") : path);
        String java = Files.isDirectory(given)
                ? given.resolve("bin/java").toAbsolutePath().toString()
                : path;
        Stream<String> ours = PINNED.keySet().stream()
                .filter(flag -> pinned && flags.stream().noneMatch(theirs -> theirs.matches(PINNED.get(flag))))
                .sorted();
        List<String> forkFlags = Stream.concat(ours, flags.stream()).toList();
        List<String> command = new ArrayList<>(List.of(java));
        command.addAll(forkFlags);
        command.addAll(List.of("-XshowSettings:properties", "-version"));
        Child trial = Child.run(new ProcessBuilder(command));
        if (trial.status() != 0 || property(trial, "java.version").isEmpty()) {
            throw new BenchException(
                    ("The JVM '" + java + "' does not start " + (flags.isEmpty() ? "" : "with " + Shell.join(flags)))
                                    .strip()
                            + ": " + trial.words());
        }
        return new Jvm(java, property(trial, "java.version") + " " + property(trial, "java.vm.name"), flags, forkFlags);
    }

    /** Returns the command that starts a jar as a user would, with no flag of ours. */
    public List<String> command(Path jar, List<String> moreFlags, List<String> arguments) {
        return Stream.of(List.of(java), flags, moreFlags, List.of("-jar", jar.toString()), arguments)
                .flatMap(List::stream)
                .toList();
    }

    private static String property(Child trial, String name) {
        Matcher line =
                Pattern.compile("(?m)^ +" + Pattern.quote(name) + " = (.*)").matcher(trial.errors());
        return line.find() ? line.group(1).strip() : "";
    }
}
