package dev.gridgames.bench.command;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.gate.Baseline;
import dev.gridgames.bench.gate.Gate;
import dev.gridgames.bench.plan.Rows;
import dev.gridgames.bench.plan.Suites;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Lineup;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What {@code mvn verify} runs. Each option is the {@code bench.*} property of the same name. */
@Command(name = "verify", description = "Time the benchmarks, run the gate and write the report, as mvn verify does.")
public final class Verify implements Callable<Integer> {
    public static final String LATEST = "results/latest";
    private static final int FORKS_IN_FULL = 5;

    @ParentCommand
    public Invocation main;

    @Option(names = "--list")
    public String list = "default";

    @Option(names = "--include")
    public String include = "";

    @Option(names = "--args")
    public String args = "";

    @Option(names = "--input")
    public String input = "";

    @Option(names = "--save")
    public String save = "";

    @Option(names = "--baseline")
    public String baseline = "";

    @Option(names = "--tolerance")
    public String tolerance = "";

    @Option(names = "--time-limit")
    public String timeLimit = "";

    @Option(names = "--always", arity = "0..1")
    public boolean always;

    @Option(names = "--strict", arity = "0..1")
    public boolean strict;

    @Override
    public Integer call() throws IOException {
        // Everything that can be wrong beforehand is looked at before the first fork.
        BenchException.require(list.matches("default|full"), "bench.list is '" + list + "', expected default or full.");
        boolean full = list.equals("full");
        Path latest = main.home.top().resolve(LATEST);
        Output output = main.output(Optional.of(latest), Run.Purpose.VERIFY);
        Optional<Output> kept = save.isEmpty() ? Optional.empty() : Optional.of(kept(latest));
        Predicate<String> included = pattern().asPredicate();
        Gate.Controls controls = new Gate.Controls(
                tolerance.isEmpty() ? 0 : Invocation.percent("bench.tolerance", tolerance),
                always,
                strict,
                timeLimit.isEmpty() ? Optional.empty() : Optional.of(Invocation.seconds("bench.timeLimit", timeLimit)),
                full || always || !include.isEmpty() || !input.isEmpty(),
                full ? FORKS_IN_FULL : Lineup.FEWEST_ROUNDS);
        try (Bench bench = new Bench(main.home, args)) {
            Gate gate = new Gate(bench, main.suites, Baseline.find(main.home, baseline), controls);
            bench.timers.addAll(Rows.select(
                    bench, main.suites, new Suites.Selection(full, input, included, gate.needsOptionalRows())));
            bench.run.gate = gate.run(included, this::rerun);
            Run.Pair pair = bench.run.pair;
            for (Timer timer : full && pair != null ? bench.timers : List.<Timer>of()) {
                if (timer.row.workload.equals(pair.profile()) && pair.solvers().contains(timer.row.contender)) {
                    bench.profile(timer);
                }
            }
            Run run = bench.finish(Run.Purpose.VERIFY, "mvn verify" + options(include));
            if (kept.isPresent()) {
                kept.get().write(run);
            }
            output.publish(run);
        }
        return 0;
    }

    /** Returns the options that run some rows again as they were run now. */
    private String options(String rows) {
        return Shell.property("bench.list", list.equals("full") ? list : "")
                + Shell.property("bench.include", rows)
                + Shell.property("bench.args", args)
                + Shell.property("bench.input", input)
                + Shell.property("bench.baseline", baseline)
                + Shell.property("bench.tolerance", tolerance)
                + Shell.property("bench.timeLimit", timeLimit)
                + Shell.property("bench.always", always ? "true" : "")
                + Shell.property("bench.strict", strict ? "true" : "");
    }

    private String rerun(String row) {
        return "mvn verify -DskipTests" + options("^" + row.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0") + "$");
    }

    /** A kept run is never replaced. */
    private Output kept(Path latest) throws IOException {
        BenchException.require(
                save.matches("\\w[\\w.-]{0,99}")
                        && !save.equalsIgnoreCase(latest.getFileName().toString()),
                "bench.save is '" + save
                        + "', expected up to 100 letters, digits, points and dashes, and not 'latest'.");
        Path folder = latest.resolveSibling(save);
        BenchException.require(
                !Files.exists(folder), "results/" + save + " exists. Choose another name, or delete it.");
        return main.output(Optional.of(folder), Run.Purpose.VERIFY);
    }

    private Pattern pattern() {
        try {
            return Pattern.compile(include);
        } catch (PatternSyntaxException bad) {
            throw new BenchException("bench.include is no regular expression: " + bad.getDescription(), bad);
        }
    }
}
