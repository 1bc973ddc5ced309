package dev.gridgames.bench.process;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * One revision's code under today's benchmarks.
 *
 * @param extras a user's own classes and their libraries, as entries of a class path
 */
public record Build(Benchmarks benchmarks, Code code, List<String> extras) {
    public Build with(List<String> more) {
        return new Build(benchmarks, code, Shell.words(extras, more));
    }

    public Build on(Code other) {
        return new Build(benchmarks, other, extras);
    }

    /** JMH is today's in every build. The benchmarks' other libraries come last, to fill in what the revision lacks. */
    public String classPath() {
        List<String> today = benchmarks.libraries();
        List<String> entries = Shell.words(
                List.of(benchmarks.folder().toString()),
                today.stream().filter(Benchmarks::isJmh).toList(),
                code.own().stream().map(Path::toString).toList(),
                extras,
                code.libraries(),
                today);
        return String.join(File.pathSeparator, new LinkedHashSet<>(entries));
    }
}
