package dev.gridgames.bench;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.RunInfo;
import dev.gridgames.bench.gate.Builder;
import dev.gridgames.bench.gate.Gate;
import dev.gridgames.bench.gate.GateOptions;
import dev.gridgames.bench.gate.GatedCases;
import dev.gridgames.bench.gate.Git;
import dev.gridgames.bench.run.Catalogue;
import dev.gridgames.bench.run.Exclusive;
import dev.gridgames.bench.run.Host;
import dev.gridgames.bench.run.Jmh;
import dev.gridgames.bench.run.JmhArguments;
import dev.gridgames.bench.run.Plan;
import dev.gridgames.bench.run.Rounds;
import dev.gridgames.bench.run.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.options.Options;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code mvn verify} runs. Each option is the {@code bench.*} property of the same name. */
@Command(name = "verify", description = "Time the benchmarks, run the gate and write the report, as mvn verify does.")
final class Verify implements Callable<Integer> {
    @Option(names = "--list")
    Catalogue list = Catalogue.DEFAULT;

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

    @Option(names = "--always", arity = "0..1")
    boolean always;

    @Option(names = "--strict", arity = "0..1")
    boolean strict;

    @Override
    public Integer call() throws Exception {
        return Exclusive.call(this::verify) ? 0 : 1;
    }

    private boolean verify() throws IOException {
        // Everything that the user may have mistyped is looked at before the first fork.
        Results results = new Results(Main.PROJECT.resolve("results"), save);
        Options jmhOptions = JmhArguments.parse(args, list);
        GateOptions gateOptions = new GateOptions(baseline, percent(), always, strict);
        Gate gate = new Gate(Main.PROJECT, gateOptions, Builder::maven);
        Optional<Path> file = input.isEmpty() ? Optional.empty() : Optional.of(Path.of(input));
        Plan plan = file.isPresent() ? Plan.ofInput(file.get()) : Plan.of(list);
        List<Case> gateable = file.isPresent() ? List.of() : GatedCases.all();
        Predicate<Case> included =
                included(Stream.concat(plan.cases().stream(), gateable.stream()).toList());
        String revision = new Git(Main.PROJECT).describe();

        Host host = new Host();
        Rounds rounds = new Rounds(host, jmhOptions, Main.PROJECT.resolve("target/benchmarks.jar"), file);
        rounds.run(
                plan.cases().stream().filter(included).toList(),
                Math.max(1, jmhOptions.getForkCount().orElse(list.forks())));
        JmhArguments.printProfiles(rounds.results());
        List<Case> gated = gateable.stream().filter(included).toList();
        GateResult verdict = gated.isEmpty() ? gate.notCompared("this run has no gated benchmark.") : gate.run(gated);

        RunInfo info = new RunInfo(
                Disk.FORMAT,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                revision,
                command() + gateOptions.properties(),
                host.machine(),
                host.otherLoad(),
                plan.workloads(),
                Plan.costs(),
                rounds.crashes());
        System.out.print(results.publish(Jmh.json(rounds.results()), info, verdict));
        return verdict.passed() && rounds.crashes().isEmpty();
    }

    private Predicate<Case> included(List<Case> cases) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(include);
        } catch (PatternSyntaxException bad) {
            throw new BenchException("bench.include is no regular expression: " + bad.getDescription(), bad);
        }
        Predicate<Case> included = each -> pattern.matcher(each.name()).find();
        if (cases.stream().noneMatch(included)) {
            throw new BenchException(cases.stream()
                    .map(Case::name)
                    .distinct()
                    .collect(Collectors.joining(
                            "\n  ", "No benchmark matches '" + include + "'. The names are:\n  ", "")));
        }
        return included;
    }

    private double percent() {
        double percent = tolerance.matches("\\d+(\\.\\d+)?%?") ? Double.parseDouble(tolerance.replace("%", "")) : 0;
        // A bare 0.1 is likelier to mean 10% than a tolerance that no machine can resolve.
        if (percent < 1) {
            throw new BenchException(
                    "bench.tolerance is '" + tolerance + "', expected a percentage of 1 or more, such as 10");
        }
        return percent;
    }

    private String command() {
        String arguments = Pattern.compile(" ")
                .splitAsStream(args)
                .map(JmhJson::withoutFolders)
                .collect(Collectors.joining(" "));
        return "mvn verify" + (list == Catalogue.FULL ? " -Pfull" : "") + Shell.property("bench.include", include)
                + Shell.property("bench.args", arguments)
                + Shell.property("bench.input", JmhJson.withoutFolders(input));
    }
}
