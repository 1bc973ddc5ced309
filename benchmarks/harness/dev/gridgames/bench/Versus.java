package dev.gridgames.bench;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Contenders;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.bench.plan.Jvm;
import dev.gridgames.bench.plan.Shell;
import dev.gridgames.bench.plan.Workload;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Contest;
import dev.gridgames.bench.run.JmhArguments;
import dev.gridgames.bench.run.Lane;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "versus",
        description = "Time contenders against the first one, in interleaved forks.",
        sortOptions = false,
        footer = "%nExample: versus hashmap-memo packed-memo --on dots/most-states-20x20 --why")
final class Versus implements Callable<Integer> {
    @ParentCommand
    Main main;

    @Parameters(
            paramLabel = "CONTENDER",
            arity = "1..*",
            description = "SOLVER, SOLVER@REVISION, SOLVER@FROM..TO, a .java file or a .jar file.")
    List<String> typed;

    @Option(
            names = "--on",
            paramLabel = "WORKLOAD",
            description =
                    "GAME/FAMILY-ROWSxCOLUMNS, a name from benchmarks/workloads.toml, or a file of cases. Default: the README's workloads.")
    List<String> on = new ArrayList<>();

    @Option(
            names = "--jvm",
            paramLabel = "PATH",
            description = "A JDK's folder or its java. Repeat it to compare JDKs.")
    List<String> jvms = new ArrayList<>();

    @Option(
            names = "--flags",
            paramLabel = "FLAGS",
            description = "Flags for the JVM. Repeat it to compare sets of flags.")
    List<String> flags = new ArrayList<>();

    @Option(names = "--why", description = "Also profile each contender.")
    boolean why;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "The time to spend on a workload, past three forks each. Default: 5 for each contender.")
    Optional<Double> timeLimit = Optional.empty();

    @Option(names = "--out", paramLabel = "FOLDER", description = "Default: target/versus.")
    Optional<Path> out = Optional.empty();

    @Override
    public Integer call() throws IOException {
        Output output = Output.claim(out.orElse(main.home.project().resolve("target/versus")), Run.Purpose.VERSUS);
        Optional<Duration> limit = timeLimit.map(seconds -> Main.seconds("--time-limit", seconds));
        Catalogue catalogue = Catalogue.read(main.home.project());
        List<Workload> asked = catalogue.find(on.isEmpty() ? catalogue.headline() : on);
        Map<String, Jvm> settings = settings();
        try (Bench bench = new Bench(main.home, new JmhArguments(""))) {
            List<Contender> contenders = contenders(settings);
            Map<String, String> follows =
                    contenders.stream().collect(Collectors.toMap(Contender::label, Contender::follows));
            List<Contest> contests = new ArrayList<>();
            for (Workload workload : playedByAll(asked, contenders)) {
                Input<?> input = Input.prepare(workload, main.home);
                List<Lane> lanes = new ArrayList<>();
                for (Contender contender : contenders) {
                    lanes.addAll(bench.lanes(input, List.of(contender)));
                    bench.report(lanes.get(lanes.size() - 1), contender);
                }
                contests.add(new Contest(lanes, follows, limit));
            }
            bench.rounds.run(contests);
            bench.profileEach(row -> why);
            main.publish(bench, Run.Purpose.VERSUS, output);
        }
        return 0;
    }

    /** Returns each JVM with each set of flags, by the words that tell it from the others. */
    private Map<String, Jvm> settings() throws IOException {
        Map<String, Jvm> settings = new LinkedHashMap<>();
        for (String path : jvms.isEmpty() ? List.of("") : jvms) {
            for (String words : flags.isEmpty() ? List.of("") : flags) {
                Jvm jvm = Jvm.of(path, Shell.split(words), true);
                String name = (jvms.size() > 1 ? " on JDK " + jvm.version().split(" ", 2)[0] : "")
                        + (flags.size() > 1 ? " with " + (words.isBlank() ? "no more flags" : words) : "");
                settings.put(Main.unused(name, settings.keySet()), jvm);
            }
        }
        return settings;
    }

    private List<Contender> contenders(Map<String, Jvm> settings) throws IOException {
        Contenders parser = new Contenders(
                main.home, main.builds(), settings.values().iterator().next());
        Map<String, Contender> contenders = new LinkedHashMap<>();
        for (String text : typed) {
            List<Contender> parsed = parser.parse(text);
            settings.forEach((name, jvm) -> parsed.forEach(each -> {
                String label = Main.unused(each.label() + name, contenders.keySet());
                String follows = each.follows().isEmpty() ? "" : each.follows() + name;
                contenders.put(
                        label, new Contender(label, each.solver(), each.build(), jvm, each.origin(), follows, 1));
            }));
        }
        return List.copyOf(contenders.values());
    }

    /** A default workload, or a list's, is dropped if it is another game's. One that was named is an error. */
    private List<Workload> playedByAll(List<Workload> workloads, List<Contender> contenders) throws IOException {
        List<Workload> played = new ArrayList<>(workloads);
        for (Contender contender : contenders) {
            List<String> games = Contenders.games(contender);
            played.removeIf(workload -> !games.contains(workload.game()) && !on.contains(workload.name()));
            if (played.isEmpty() || played.stream().anyMatch(workload -> !games.contains(workload.game()))) {
                throw new BenchException(contender.label() + " plays " + String.join(" and ", games)
                        + ", and every contender must play the game of every workload.");
            }
        }
        boolean solversDiffer = contenders.stream()
                .anyMatch(each -> !each.solver().equals(contenders.get(0).solver())
                        || !each.build().extras().isEmpty());
        for (Workload workload : played) {
            if (solversDiffer && workload.times() != Workload.Times.SOLVE) {
                throw new BenchException(workload.name()
                        + " always uses the default solver, so it can compare only revisions and JVMs.");
            }
        }
        return played;
    }
}
