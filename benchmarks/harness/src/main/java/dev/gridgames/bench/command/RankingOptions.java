package dev.gridgames.bench.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options of every command that ranks contenders. */
public final class RankingOptions {
    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description =
                    "The time to spend on a workload, though each contender gets three forks. Default: 3 for each contender that has not failed.")
    Optional<String> timeLimit = Optional.empty();

    @Option(names = "--out", paramLabel = "FOLDER", description = "Default: target/${COMMAND-NAME}.")
    Optional<Path> out = Optional.empty();

    public Optional<Duration> timeLimit() {
        return timeLimit.map(seconds -> Invocation.seconds("--time-limit", seconds));
    }

    public Optional<Path> out() {
        return out;
    }
}
