package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.run.Jmh;
import dev.gridgames.bench.run.Shell;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** Compares the current code with a baseline's code. Stored timings carry between neither machines nor minutes. */
public final class Gate {
    private final Path project;
    private final GateOptions options;
    private final Builder builder;
    private final Git git;
    private final Path work;
    private final Optional<Baseline> accepted;
    private final Optional<String> commit;

    /** Finds the baseline at once, so that a mistyped revision fails before anything is timed. */
    public Gate(Path project, GateOptions options, Builder builder) throws IOException {
        this.project = project;
        this.options = options;
        this.builder = builder;
        this.git = new Git(project);
        this.work = project.resolve("target/gate").toAbsolutePath();
        if (options.revision().isEmpty()) {
            accepted = Baseline.accepted(project);
            commit = accepted.isPresent() ? accepted.get().find(git) : Optional.empty();
        } else {
            accepted = Optional.empty();
            commit = git.commit(options.revision());
            if (commit.isEmpty()) {
                throw new BenchException(
                        "The baseline '" + options.revision() + "' is no revision that git knows here.");
            }
        }
    }

    public GateResult run(List<Case> cases) throws IOException {
        boolean sameSources = accepted.isPresent() && accepted.get().isIn(project);
        if (sameSources && !options.always()) {
            return identical();
        }
        if (!sameSources && commit.isEmpty()) {
            return notCompared(
                    accepted.isEmpty()
                            ? "no baseline has been accepted. To accept this commit: " + Baseline.ACCEPT
                            : "the code differs from the accepted baseline " + baselineName()
                                    + ", which this copy cannot reach."
                                    + " Use a full clone (git fetch --unshallow), or name another with -Dbench.baseline=REV.");
        }
        Disk.deleteTree(work);
        Files.createDirectories(work);
        Path library = project.resolve(Build.LIBRARY_JAR).toAbsolutePath();
        Path suites = Build.suitesAlone(project.resolve("target/benchmarks.jar"), library, work.resolve("suites.jar"));
        Build current = new Build(library, suites);
        try {
            Build baseline = sameSources ? current : new Build(builder.build(export()), suites);
            return baseline.isSameCode(current) && !options.always()
                    ? identical()
                    : verdict(compare(baseline, current, cases));
        } catch (BenchException | Jmh.Crash unusable) {
            String note =
                    "the baseline is unusable: " + unusable.getMessage() + ". If that is intended: " + Baseline.ACCEPT;
            return verdict(List.of(Entry.untimed("baseline", Verdict.ERROR, note)));
        }
    }

    public GateResult notCompared(String reason) {
        return result(!options.strict(), "Timing was not compared: " + reason, List.of());
    }

    private Path export() throws IOException {
        System.out.println("[gate] Building the baseline " + baselineName());
        Path zip = work.resolve("baseline.zip");
        if (git.run("archive", "--format=zip", "--output=" + zip, commit.orElseThrow())
                .isEmpty()) {
            throw new BenchException("git cannot export it");
        }
        try (FileSystem archive = FileSystems.newFileSystem(zip)) {
            Disk.copyTree(archive.getPath("/"), work.resolve("baseline"));
        }
        return work.resolve("baseline");
    }

    private List<Entry> compare(Build baseline, Build current, List<Case> cases) throws IOException, Jmh.Crash {
        List<String> before = baseline.solvers();
        List<String> after = current.solvers();
        List<Entry> untimed = new ArrayList<>();
        List<Case> timed = new ArrayList<>();
        for (Case gated : cases) {
            if (before.contains(gated.game() + "/" + gated.solver())) {
                timed.add(gated);
            } else {
                untimed.add(Entry.untimed(gated.name(), Verdict.NEW, "the baseline has no such solver"));
            }
        }
        before.stream()
                .filter(solver -> GatedCases.isGated(solver) && !after.contains(solver))
                .forEach(solver -> untimed.add(
                        Entry.untimed(solver, Verdict.ERROR, "vanished. If that is intended: " + Baseline.ACCEPT)));
        List<Entry> entries = new ArrayList<>();
        PairedForks forks = new PairedForks(baseline, current, timed, work);
        for (Entry entry : Trial.judge(timed.stream().map(Case::name).toList(), forks, options.tolerance())) {
            entries.add(entry.withRerun(
                    "mvn verify -DskipTests" + Shell.property("bench.include", entry.name()) + options.properties()));
        }
        entries.addAll(untimed);
        return entries;
    }

    private GateResult verdict(List<Entry> entries) {
        StringJoiner counts = new StringJoiner(", ");
        for (Verdict verdict : Verdict.values()) {
            long count =
                    entries.stream().filter(entry -> entry.verdict() == verdict).count();
            if (count > 0) {
                counts.add(count + " " + verdict.name().toLowerCase(Locale.ROOT));
            }
        }
        boolean passed = entries.stream().noneMatch(entry -> entry.verdict().fails());
        return result(
                passed,
                (passed ? "The gate passed" : "The gate FAILED") + " against the baseline " + baselineName()
                        + ", tolerating " + options.percent() + "%: " + counts + ".",
                entries);
    }

    private GateResult identical() {
        return result(
                true,
                "The build is identical to the baseline " + baselineName()
                        + ", so the gate timed nothing (-Dbench.always would).",
                List.of());
    }

    private GateResult result(boolean passed, String summary, List<Entry> entries) {
        return new GateResult(Disk.FORMAT, passed, summary, options.tolerance(), entries);
    }

    private String baselineName() {
        return Git.shorten(commit.orElseGet(() -> accepted.orElseThrow().commit()));
    }
}
