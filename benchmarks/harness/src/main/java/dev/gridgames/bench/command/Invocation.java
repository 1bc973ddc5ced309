package dev.gridgames.bench.command;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Suites;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Project;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.report.Output;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** What every command knows of how it was called. */
public class Invocation {
    private static final String NUMBER = "\\d+(\\.\\d+)?|\\.\\d+";

    public final Home home;
    public final Suites suites;
    private final List<String> arguments;

    public Invocation(Home home, List<String> arguments) throws IOException {
        this.home = home;
        this.arguments = arguments;
        Project project = home.project();
        List<URL> urls = new ArrayList<>(List.of(
                home.copyOf(home.top().resolve(project.benchmarks())).toUri().toURL()));
        for (String entry : Shell.words(project.code(), project.libraries())) {
            urls.add(home.top().resolve(entry).toUri().toURL());
        }
        ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), Suites.class.getClassLoader());
        suites = ServiceLoader.load(Suites.class, loader).findFirst().orElse(new Suites() {});
    }

    /** Returns the command that is running, as the user would type it again. */
    public final String commandLine() {
        return home.command(arguments);
    }

    /** Returns a folder for a run. By default it is the one under target that has the command's name. */
    public final Output output(Optional<Path> folder, Run.Purpose purpose) throws IOException {
        return new Output(
                folder.orElse(home.top().resolve("target/" + purpose)),
                purpose,
                home.project().name(),
                suites);
    }

    /** Returns the message for what ends a command, or nothing if it is a fault of the harness's own. */
    public static Optional<BenchException> asEnding(Exception failure) {
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        if (cause instanceof IOException || cause instanceof InvalidPathException) {
            return Optional.of(new BenchException(
                    cause instanceof FileSystemException ? cause.toString() : cause.getMessage(), cause));
        }
        return cause instanceof BenchException ending ? Optional.of(ending) : Optional.empty();
    }

    /** Java's own parser would read {@code 1d} as one second. */
    public static Duration seconds(String option, String text) {
        double seconds = text.matches(NUMBER) ? Double.parseDouble(text) : 0;
        if (!(seconds > 0 && seconds < 1e7)) {
            throw new BenchException(option + " is '" + text + "', expected a number of seconds above 0.");
        }
        return Duration.ofMillis((long) Math.ceil(1000 * seconds));
    }

    public static double percent(String option, String text) {
        double percent = text.matches("(" + NUMBER + ")%?") ? Double.parseDouble(text.replace("%", "")) : 0;
        // A bare 0.1 is likelier to mean 10% than a tolerance that no machine can resolve.
        if (percent < 1) {
            throw new BenchException(option + " is '" + text + "', expected a percentage of 1 or more, such as 10.");
        }
        return percent;
    }
}
