package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.suite.Judge;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Wrong;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Times a whole process, by wall and CPU time. It checks the output of every run, and traces a failure to its case. */
public final class ProgramTimer extends Timer {
    private static final int FORKS = 5;
    private static final int RUNS_PROFILED = 6;
    private static final long COMMAND_BYTES = 256L << 20;

    private final Prepared cases;
    private final Program program;
    private final Build judge;
    private final Path output;

    /** The latest output that was found right. Any that is the same needs no judge. */
    private final Path checked;

    /**
     * What to start.
     *
     * @param jvm ours, if it is our own command line, which {@code words} are then the arguments of
     * @param oneCase whether it is started for each case
     * @param limit the time allowed for each start
     */
    public record Program(
            Optional<Jvm> jvm, Path jar, List<String> words, Path folder, boolean oneCase, Duration limit) {
        List<String> command(List<String> moreFlags) {
            return jvm.map(java -> Stream.of(
                                    List.of(java.java()),
                                    java.flags(),
                                    moreFlags,
                                    List.of("-jar", jar.toString()),
                                    words)
                            .flatMap(List::stream)
                            .toList())
                    .orElse(words);
        }
    }

    public ProgramTimer(Home home, Prepared cases, Run.ContenderInfo contender, Program program, Build judge) {
        super(
                home,
                Optional.of(cases),
                contender,
                Row.of(
                        cases.workload().name(),
                        contender.label(),
                        program.jvm.map(Jvm::version).orElse(""),
                        JmhJson.withoutFolders(program.jvm.map(Jvm::flags).orElse(List.of()))));
        this.cases = cases;
        this.program = program;
        this.judge = judge;
        output = Path.of(cases.folder(), "output.txt");
        checked = Path.of(cases.folder(), "checked-" + Integer.toHexString(program.words.hashCode()) + ".txt");
    }

    @Override
    public Timer on(Build build) {
        return new ProgramTimer(
                home,
                cases,
                contender,
                new Program(
                        program.jvm, build.library(), program.words, program.folder, program.oneCase, program.limit),
                judge);
    }

    @Override
    public boolean isQuiet() {
        return false;
    }

    @Override
    public int forksWanted(int usual) {
        return usual == 1 ? 1 : Math.max(usual, FORKS);
    }

    @Override
    Optional<Fork> measure(List<String> jitFlags) throws IOException, Crash {
        List<Child.Ended> runs = program.oneCase ? runEachCase() : List.of(runAll());
        if (!Files.exists(checked) || Files.mismatch(output, checked) >= 0) {
            Judge.Reply verdict =
                    judge.ask(new Judge.Request(cases, output.toString()), Judge.Reply.class, Duration.ofHours(1));
            if (!verdict.problem().isEmpty()) {
                throw new Wrong(verdict.index(), verdict.problem(), verdict.disproves());
            }
            Files.move(output, checked, StandardCopyOption.REPLACE_EXISTING);
        }
        double cpu = runs.stream().mapToDouble(Child.Ended::cpuNanos).sum();
        return Optional.of(new Fork(
                List.of(runs.stream().mapToDouble(run -> (double) run.nanos()).sum()),
                null,
                cpu > 0 ? cpu : null,
                null));
    }

    @Override
    void runOnce() throws IOException, Crash {
        measure(List.of());
    }

    @Override
    List<String> profile(Path profiler, String event) throws IOException, Crash {
        List<String> stacks = new ArrayList<>();
        for (int run = 0; run < RUNS_PROFILED; run++) {
            // Paths from the child's own folder, since the agent gives a meaning to commas and percent signs.
            Child.Ended child = run(
                    cases.cases(),
                    List.of("-agentpath:./" + program.folder.relativize(profiler) + "=start,event=" + event
                            + ",collapsed,total,file=samples.txt"));
            if (!child.succeeded()) {
                throw new Crash(child.failure());
            }
            stacks.addAll(Files.readAllLines(program.folder.resolve("samples.txt")));
        }
        return stacks;
    }

    private Child.Ended runAll() throws IOException, Crash {
        Child.Ended child = run(cases.cases(), List.of());
        if (child.succeeded()) {
            return child;
        }
        if (!cases.workload().command().isEmpty()) {
            throw new Crash(child.failure());
        }
        // Halves the cases until one fails by itself.
        int from = 0;
        int to = cases.size();
        boolean seenToFail = false;
        while (to - from > 1) {
            int middle = (from + to) >>> 1;
            seenToFail = !run(from, middle).succeeded();
            from = seenToFail ? from : middle;
            to = seenToFail ? middle : to;
        }
        if (!seenToFail && run(from, to).succeeded()) {
            throw new Crash(child.failure()
                    + ". No case that was tried alone does that, so the number of cases may be the cause");
        }
        throw new Wrong(from, child.failure(), false);
    }

    private List<Child.Ended> runEachCase() throws IOException {
        List<Child.Ended> runs = new ArrayList<>();
        List<String> answers = new ArrayList<>();
        for (int index = 0; index < cases.size(); index++) {
            Child.Ended child = run(index, index + 1);
            List<String> lines = Disk.readText(output)
                    .lines()
                    .filter(line -> !line.isBlank())
                    .toList();
            if (!child.succeeded() || lines.size() != 1) {
                throw new Wrong(
                        index,
                        child.succeeded()
                                ? "found " + Numbers.count(lines.size(), "line") + " of output, expected 1"
                                : child.failure(),
                        false);
            }
            runs.add(child);
            answers.addAll(lines);
        }
        Files.write(output, answers);
        return runs;
    }

    private Child.Ended run(int from, int to) throws IOException {
        return run(Files.write(output.resolveSibling("part.txt"), cases.slice(from, to)), List.of());
    }

    private Child.Ended run(Path text, List<String> moreFlags) throws IOException {
        Files.deleteIfExists(output);
        long bytes = cases.workload().command().isEmpty()
                ? 4 * Files.size(cases.answers()) * cases.workload().repeat()
                : COMMAND_BYTES;
        return new Child(program.folder, program.command(moreFlags))
                .reading(text)
                .writing(output, bytes)
                .within(program.limit)
                .run();
    }
}
