package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Turns a source tree into one jar of its library and the library's dependencies. */
public interface Builder {
    /** Returns the jar, or throws {@link BenchException} if the sources do not build. */
    Path build(Path sources) throws IOException;

    /** Builds with the tree's own pom, so that a change of compiler flag or dependency is gated too. */
    static Path maven(Path sources) throws IOException {
        String home = System.getProperty("maven.home");
        String script = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        List<String> command = new ArrayList<>(List.of(
                home == null ? script : Path.of(home, "bin", script).toString(),
                "-B",
                "-q",
                "-Dmaven.test.skip=true",
                "-Dmaven.javadoc.skip=true",
                "-Dmaven.source.skip=true",
                "-Dassembly.skipAssembly=true",
                "package"));
        String repository = System.getProperty("maven.repo.local");
        if (repository != null) {
            command.add("-Dmaven.repo.local=" + repository);
        }
        Path log = sources.resolve("build.log");
        ProcessBuilder maven = new ProcessBuilder(command)
                .directory(sources.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Path jar = sources.resolve(Build.LIBRARY_JAR);
        if (Git.exitStatus(maven.start()) != 0 || !Files.exists(jar)) {
            throw new BenchException("it does not build; see build.log under target/gate");
        }
        return jar;
    }
}
