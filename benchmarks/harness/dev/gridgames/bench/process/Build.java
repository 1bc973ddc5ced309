package dev.gridgames.bench.process;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.suite.Questions;
import dev.gridgames.suite.Roster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * One revision's library under today's benchmarks.
 *
 * @param library the command line's jar, which holds the library and its dependencies
 * @param extras a user's own classes and their libraries, as entries of a class path
 */
public record Build(Path library, Benchmarks suites, List<String> extras) {
    public Build with(List<String> more) {
        return new Build(library, suites, Shell.words(extras, more));
    }

    /** A user's libraries come before the suites' own, of which they may be other versions. */
    public String classPath() {
        return String.join(
                File.pathSeparator,
                Shell.words(
                        List.of(library.toString()),
                        extras,
                        List.of(suites.jar().toString())));
    }

    public Roster roster(List<String> outsideClasses) throws IOException {
        return ask(new Roster.Request(outsideClasses), Roster.class);
    }

    /** Puts one of the {@link Questions} to the suites. Only a roster runs a user's code, and it is quick. */
    public <T> T ask(Record request, Class<T> reply) throws IOException {
        Path file =
                Files.writeString(Files.createTempFile(suites.jar().getParent(), "question", ""), Disk.json(request));
        List<String> command = List.of(
                Jvm.RUNNING.java(),
                "-cp",
                classPath(),
                Questions.class.getName(),
                request.getClass().getName(),
                file.toString());
        Duration limit = Duration.ofSeconds(request instanceof Roster.Request ? 30 : 3600);
        Child.Ended child = new Child(Path.of(""), command).within(limit).run();
        BenchException.require(child.succeeded(), "The solvers could not be loaded and run: " + child.failure());
        return Disk.JSON.fromJson(Files.readString(file), reply);
    }

    /** Returns the entries that only one of two libraries has, or that differ in their bytes. */
    public Set<String> differences(Build other) throws IOException {
        Map<String, Long> mine = checksums(library);
        Map<String, Long> theirs = checksums(other.library);
        return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
                .filter(name -> !Objects.equals(mine.get(name), theirs.get(name)))
                .collect(Collectors.toSet());
    }

    static Map<String, Long> checksums(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .collect(Collectors.toMap(ZipEntry::getName, ZipEntry::getCrc));
        }
    }
}
