package dev.gridgames.bench;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.gate.Gate;
import dev.gridgames.bench.gate.GateOptions;
import dev.gridgames.bench.gate.Plant;
import dev.gridgames.bench.gate.Reference;
import dev.gridgames.bench.plan.Builds;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.bench.plan.OuterMaven;
import dev.gridgames.bench.plan.Plan;
import dev.gridgames.bench.plan.Shell;
import dev.gridgames.bench.plan.Workload;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.report.Report;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.JmhArguments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What {@code mvn verify} runs. Each option is the {@code bench.*} property of the same name. */
@Command(name = "verify", description = "Time the benchmarks, run the gate and write the report, as mvn verify does.")
final class Verify implements Callable<Integer> {
    private static final String LATEST = "latest";
    private static final int FORKS = 3;
    private static final int FORKS_IN_FULL = 5;

    @ParentCommand
    Main main;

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
    String tolerance = "10";

    @Option(names = "--plant")
    String plant = "";

    @Option(names = "--always", arity = "0..1")
    boolean always;

    @Option(names = "--strict", arity = "0..1")
    boolean strict;

    @Override
    public Integer call() throws IOException {
        // Everything that can be wrong beforehand is looked at before the first fork.
        Path project = main.home.project();
        Path latest = project.resolve("results").resolve(LATEST);
        List<Output> outputs = outputs(latest);
        JmhArguments arguments = new JmhArguments(args);
        boolean full = list.equals(Catalogue.FULL_LIST);
        GateOptions options = new GateOptions(
                baseline,
                Main.percent("bench.tolerance", tolerance),
                always,
                strict,
                arguments.forks().orElse(full ? FORKS_IN_FULL : FORKS));
        Reference reference = Reference.find(project, baseline);
        Catalogue catalogue = Catalogue.read(project);
        List<Plant> plants = Plant.named(project, plant);
        Builds builds = new Builds(main.home, maven.command());
        Plan plan = Plan.of(workloads(catalogue), builds.packaged(), arguments.jvm(), pattern());

        try (Bench bench = new Bench(main.home, arguments)) {
            Gate gate = new Gate(bench, builds, reference, options);
            for (Map.Entry<Workload, List<Contender>> rows : plan.rows().entrySet()) {
                Input<?> cases = Input.prepare(rows.getKey(), main.home);
                gate.add(cases, Plant.apply(plants, cases, rows.getValue(), bench));
            }
            GateResult verdict =
                    gate.run(row -> command("^" + row + "$", options).replace("mvn verify", "mvn verify -DskipTests"));
            gate.profileWorst(verdict);
            Run.Duel duel = catalogue.duel();
            bench.profileEach(row -> full
                    && row.workload().equals(duel.profile())
                    && duel.solvers().contains(row.contender()));
            bench.runUsersProfilers();
            SavedRun saved = new SavedRun(
                    bench.finish(Run.Purpose.VERIFY, command(include, options), duel), Optional.of(verdict), List.of());
            for (Output output : outputs) {
                output.write(saved, bench.files());
            }
            new Report(saved).conclude(latest);
        }
        return 0;
    }

    /** A kept run is never replaced. */
    private List<Output> outputs(Path latest) throws IOException {
        List<Output> outputs = new ArrayList<>(List.of(Output.claim(latest, Run.Purpose.VERIFY)));
        if (!save.isEmpty()) {
            if (!save.matches("\\w[\\w.-]{0,99}") || save.equalsIgnoreCase(LATEST)) {
                throw new BenchException("bench.save is '" + save
                        + "', expected up to 100 letters, digits, dots and dashes, and not 'latest'.");
            }
            if (Files.exists(latest.resolveSibling(save))) {
                throw new BenchException("results/" + save + " exists. Choose another name, or delete it first.");
            }
            outputs.add(Output.claim(latest.resolveSibling(save), Run.Purpose.VERIFY));
        }
        return outputs;
    }

    private List<Workload> workloads(Catalogue catalogue) throws IOException {
        if (input.isEmpty()) {
            return catalogue.list(list);
        }
        List<Workload> workloads = new ArrayList<>();
        for (Workload solving : Catalogue.ofFile(Path.of(input), "input")) {
            workloads.addAll(
                    List.of(solving, Workload.ofFile(solving.name() + "-text", Path.of(input), Workload.Times.TEXT)));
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

    private String command(String rows, GateOptions options) {
        return "mvn verify" + (list.equals(Catalogue.FULL_LIST) ? " -Pfull" : "")
                + Shell.property("bench.include", rows)
                + Shell.property("bench.args", args) + Shell.property("bench.input", input)
                + Shell.property("bench.plant", plant)
                + options.properties();
    }
}
