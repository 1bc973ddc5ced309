package dev.gridgames.bench.command;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.gate.Baseline;
import dev.gridgames.bench.gate.Gate;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Planner;
import dev.gridgames.bench.process.OuterMaven;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Heat;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Roster;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What {@code mvn verify} runs. Each option is the {@code bench.*} property of the same name. */
public class Verify implements Callable<Integer> {
    private static final String LATEST = "latest";
    private static final int FORKS = 3;
    private static final int FORKS_IN_FULL = 5;

    @ParentCommand
    protected Invocation main;

    @Mixin
    OuterMaven maven = new OuterMaven();

    @Option(names = "--list")
    String list = Workload.DEFAULT_LIST;

    @Option(names = "--include")
    String include = "";

    @Option(names = "--args")
    String args = "";

    @Option(names = "--input")
    String input = "";

    @Option(names = "--save")
    String save = "";

    @Option(names = "--baseline")
    String baseline = "";

    @Option(names = "--tolerance")
    String tolerance = "";

    @Option(names = "--always", arity = "0..1")
    boolean always;

    @Option(names = "--strict", arity = "0..1")
    boolean strict;

    @Override
    public final Integer call() throws IOException {
        // Everything that can be wrong beforehand is looked at before the first fork.
        Path project = main.home.project();
        Path latest = project.resolve("results").resolve(LATEST);
        Output output = new Output(latest, Run.Purpose.VERIFY);
        Optional<Output> kept = save.isEmpty() ? Optional.empty() : Optional.of(kept(latest));
        Gate.Controls controls = new Gate.Controls(
                tolerance.isEmpty() ? 0 : Invocation.percent("bench.tolerance", tolerance), always, strict);
        Catalogue catalogue = Catalogue.read(project);
        boolean full = list.equals(Catalogue.FULL_LIST);
        try (Bench bench = new Bench(main.home, maven, args)) {
            Gate gate = new Gate(bench, Baseline.find(main.home, baseline), controls);
            Roster roster = bench.builds.packaged.roster(List.of());
            bench.timers.addAll(
                    new Planner(bench).all(workloads(catalogue, roster), roster, pattern(), input.isEmpty()));
            beforeTiming(bench);
            List<Heat> heats = new ArrayList<>();
            for (Timer timer : bench.timers) {
                int forks = timer.forksWanted(full ? FORKS_IN_FULL : FORKS);
                boolean asked = bench.arguments.forks().isPresent();
                heats.add(new Heat(
                        List.of(timer),
                        Heat.Forks.ORDINARY,
                        forks,
                        time -> asked || !Estimate.hangsOnOneSample(Fork.nanos(timer.row.forks))));
            }
            bench.time("each row", heats);
            bench.run.gate = gate.run(roster, this::rerun);
            Run.Duel duel = catalogue.duel();
            bench.run.duel = duel;
            for (Timer timer : full ? bench.timers : List.<Timer>of()) {
                if (timer.row.workload.equals(duel.profile()) && duel.solvers().contains(timer.row.contender)) {
                    bench.profile(timer);
                }
            }
            Run run = bench.finish(Run.Purpose.VERIFY, command(include));
            if (kept.isPresent()) {
                kept.get().write(run);
            }
            output.publish(run);
        }
        return 0;
    }

    protected void beforeTiming(Bench bench) throws IOException {}

    /** Returns the command that runs some rows again as they were run now. */
    protected String command(String rows) {
        return "mvn verify" + (list.equals(Catalogue.FULL_LIST) ? " -Pfull" : "")
                + Shell.property("bench.include", rows) + Shell.property("bench.args", args)
                + Shell.property("bench.input", input)
                + Shell.property("bench.baseline", baseline) + Shell.property("bench.tolerance", tolerance)
                + (always ? " -Dbench.always" : "") + (strict ? " -Dbench.strict" : "");
    }

    private String rerun(String row) {
        String exactly = "^" + row.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0") + "$";
        return command(exactly).replace("mvn verify", "mvn verify -DskipTests");
    }

    /** A kept run is never replaced. */
    private Output kept(Path latest) throws IOException {
        BenchException.require(
                save.matches("\\w[\\w.-]{0,99}") && !save.equalsIgnoreCase(LATEST),
                "bench.save is '" + save + "', expected up to 100 letters, digits, dots and dashes, and not 'latest'.");
        Path folder = latest.resolveSibling(save);
        BenchException.require(
                !Files.exists(folder), "results/" + save + " exists. Choose another name, or delete it.");
        return new Output(folder, Run.Purpose.VERIFY);
    }

    private List<Workload> workloads(Catalogue catalogue, Roster roster) {
        if (input.isEmpty()) {
            return catalogue.list(list);
        }
        BenchException.require(Files.isRegularFile(Path.of(input)), input + ": no such file");
        List<Workload> workloads = new ArrayList<>();
        for (String game : roster.games()) {
            workloads.add(Workload.ofFile(game + "/input", Path.of(input), Workload.Times.SOLVE));
            workloads.add(Workload.ofFile(game + "/input-text", Path.of(input), Workload.Times.TEXT));
        }
        return workloads;
    }

    private Pattern pattern() {
        try {
            return Pattern.compile(include);
        } catch (PatternSyntaxException bad) {
            throw new BenchException("bench.include is no regular expression: " + bad.getDescription(), bad);
        }
    }
}
