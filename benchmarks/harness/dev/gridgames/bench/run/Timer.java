package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.plan.Child;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Times one contender on one input, in a fresh process each time. It checks every answer before it gives a time. */
public interface Timer {
    /**
     * Returns a new sample.
     *
     * @throws Answers.Wrong if an answer is wrong
     */
    Fork fork() throws IOException, Crash;

    /** Returns the file in which the latest JVM listed the classes that it loaded, if there was one. */
    default Optional<Path> classLog() {
        return Optional.empty();
    }

    /** Runs a fork of its own under async-profiler, and returns its samples: a line for each stack, with its weight. */
    default List<String> profile(Path profiler, String event) throws IOException, Crash {
        throw new Crash("only our own code can be profiled");
    }

    /** Returns the flag that makes a JVM write its {@link #classLog}. */
    static String logClassesTo(Path file) {
        return "-Xlog:class+load:file=\"" + file + "\":none:filecount=0";
    }

    /** A process that threw, died or gave no result. */
    final class Crash extends Exception {
        private static final long serialVersionUID = 1;

        /** Whether the build lacks what was asked of it, as an older revision may. */
        final boolean unsupported;

        Crash(String reason) {
            this(reason, false);
        }

        Crash(String reason, boolean unsupported) {
            super(reason);
            this.unsupported = unsupported;
        }

        static Crash of(Child child, boolean unsupported) {
            String end = switch (child.status()) {
                case Child.TIMED_OUT -> "it ran out of time";
                case Child.NOT_STARTED -> "it did not start";
                default -> "it ended with status " + child.status();
            };
            return new Crash(end + (child.words().isEmpty() ? "" : ": " + child.words()), unsupported);
        }
    }
}
