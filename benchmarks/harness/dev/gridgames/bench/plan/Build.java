package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.suite.Probe;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * One revision's library under the current revision's suites.
 *
 * @param library the command line's jar, which holds the library and its dependencies
 * @param extras a user's own classes
 */
public record Build(Path library, Path suites, List<Path> extras) {
    public Build with(Path extra) {
        return new Build(library, suites, List.of(extra));
    }

    public List<Path> classPath() {
        return Stream.concat(Stream.of(library, suites), extras.stream()).toList();
    }

    public String classPathText() {
        return classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Returns the entries that only one of two libraries has, or that differ in their bytes. */
    public Set<String> differences(Build other) throws IOException {
        Map<String, Long> mine = checksums(library);
        Map<String, Long> theirs = checksums(other.library);
        return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
                .filter(name -> !Objects.equals(mine.get(name), theirs.get(name)))
                .collect(Collectors.toSet());
    }

    /** Asks one of {@link Probe}'s questions of this build. */
    public List<String> ask(String question, Object... arguments) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path path : classPath()) {
            urls.add(path.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Method method = Stream.of(loader.loadClass(Probe.class.getName()).getMethods())
                    .filter(each -> each.getName().equals(question))
                    .findFirst()
                    .orElseThrow();
            return ((List<?>) method.invoke(null, arguments))
                    .stream().map(String::valueOf).toList();
        } catch (ReflectiveOperationException | LinkageError broken) {
            Throwable cause = broken;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new BenchException("A contender cannot be loaded: " + cause, broken);
        }
    }

    static Map<String, Long> checksums(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .collect(Collectors.toMap(ZipEntry::getName, ZipEntry::getCrc));
        }
    }
}
