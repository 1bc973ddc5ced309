package dev.gridgames.bench.command;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.OuterMaven;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Bench;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;

/** What every command knows of how it was called. */
public class Invocation {
    private static final String NUMBER = "\\d+(\\.\\d+)?|\\.\\d+";

    public final Home home;
    private final List<String> arguments;

    protected Invocation(Home home, List<String> arguments) {
        this.home = home;
        this.arguments = arguments;
    }

    /** Starts a run of a command that no Maven started. */
    public final Bench bench(String jmhOptions) throws IOException {
        return new Bench(home, new OuterMaven(), jmhOptions);
    }

    /** Returns the command that is running, as the user would type it again. */
    final String commandLine() {
        return "java -jar " + Shell.quote(Disk.shown(home.project().resolve("target/gridgames-bench.jar"))) + " "
                + Shell.join(arguments);
    }

    /** Returns a label, with a number after it if it is taken. */
    static String unused(String label, Collection<String> taken) {
        String candidate = label;
        for (int number = 2; taken.contains(candidate); number++) {
            candidate = label + " #" + number;
        }
        return candidate;
    }

    /** Java's own parser would read {@code 1d} as one second. */
    static Duration seconds(String option, String text) {
        double seconds = text.matches(NUMBER) ? Double.parseDouble(text) : 0;
        if (!(seconds > 0 && seconds < 1e7)) {
            throw new BenchException(option + " is '" + text + "', expected a number of seconds above 0.");
        }
        return Duration.ofMillis((long) Math.ceil(1000 * seconds));
    }

    protected static double percent(String option, String text) {
        double percent = text.matches("(" + NUMBER + ")%?") ? Double.parseDouble(text.replace("%", "")) : 0;
        // A bare 0.1 is likelier to mean 10% than a tolerance that no machine can resolve.
        if (percent < 1) {
            throw new BenchException(option + " is '" + text + "', expected a percentage of 1 or more, such as 10.");
        }
        return percent;
    }
}
