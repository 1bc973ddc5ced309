package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Project;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * {@code results/baseline.json}: the last code that was accepted. Formats 1 to 3 have no reason and no rows.
 *
 * @param content a digest of the code's sources, which recognises them where there is no git
 * @param slower the rows that the last run of this code found slower, accepted ones included, or nothing if there was
 *     no such run
 */
public record Accepted(
        int format,
        String commit,
        String content,
        @Nullable String reason,
        @Nullable List<String> slower) {
    public static final String FILE = "results/baseline.json";

    /** Records the current commit. Builds and runs nothing, so the state of the old baseline cannot hinder it. */
    public static Accepted accept(Home home, String reason, Optional<GateResult> lastRun) throws IOException {
        Git git = home.git();
        String commit = git.require("HEAD");
        List<String> sources = home.project().codeSources().paths();
        BenchException.require(
                git.isClean(sources),
                "There are uncommitted changes in " + String.join(" or ", sources) + ". Commit them, then accept.");
        String content = Project.Sources.digest(home.top(), sources);
        List<String> slower = lastRun.filter(gate -> gate.code().equals(content) && gate.compared())
                .map(gate -> gate.benchmarks().stream()
                        .filter(entry -> entry.verdict.isLoss() || entry.verdict == GateResult.Verdict.ACCEPTED)
                        .map(entry -> entry.name + ": " + entry.explanation())
                        .toList())
                .orElse(null);
        Accepted accepted =
                new Accepted(Disk.FORMAT, commit, content, reason.isBlank() ? git.subject(commit) : reason, slower);
        Disk.write(home.top().resolve(FILE), Disk.json(accepted));
        return accepted;
    }
}
