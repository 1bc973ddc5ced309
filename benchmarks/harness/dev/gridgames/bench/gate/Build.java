package dev.gridgames.bench.gate;

import dev.gridgames.bench.run.Jmh;
import dev.gridgames.suite.SolverNames;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One revision's library under the current revision's suites. */
record Build(Path library, Path suites) {
    static final String LIBRARY_JAR = "target/gridgames-cli.jar";

    /** Copies the suites without the current library, which would otherwise stand in for what a baseline lacks. */
    static Path suitesAlone(Path benchmarksJar, Path currentLibrary, Path copy) throws IOException {
        Files.copy(benchmarksJar, copy, StandardCopyOption.REPLACE_EXISTING);
        try (FileSystem jar = FileSystems.newFileSystem(copy)) {
            for (String name : checksums(currentLibrary).keySet()) {
                Files.deleteIfExists(jar.getPath(name));
            }
        }
        return copy;
    }

    List<Path> classPath() {
        return List.of(library, suites);
    }

    boolean isSameCode(Build other) throws IOException {
        return checksums(library).equals(checksums(other.library));
    }

    /** Returns each solver as {@code game/solver}. */
    List<String> solvers() throws IOException, Jmh.Crash {
        URL[] urls = {library.toUri().toURL(), suites.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
            Supplier<?> names = (Supplier<?>) loader.loadClass(SolverNames.class.getName())
                    .getConstructor()
                    .newInstance();
            return ((List<?>) names.get()).stream().map(String::valueOf).toList();
        } catch (ReflectiveOperationException | LinkageError broken) {
            throw new Jmh.Crash("it does not link: " + broken);
        }
    }

    private static Map<String, Long> checksums(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory() && !entry.getName().startsWith("META-INF/"))
                    .collect(Collectors.toMap(ZipEntry::getName, ZipEntry::getCrc));
        }
    }
}
