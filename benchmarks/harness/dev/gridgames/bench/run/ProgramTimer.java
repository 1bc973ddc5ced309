package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.suite.Failure;
import dev.gridgames.suite.Judge;
import dev.gridgames.suite.Prepared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Times a whole process, by wall and CPU time. It checks the output of every run, and traces a failure to its case. */
public final class ProgramTimer extends Timer {
    private static final int FORKS = 5;
    private static final int RUNS_PROFILED = 6;
    private static final long COMMAND_BYTES = 256L << 20;

    private final Prepared cases;
    private final Program program;
    private final Path output;

    /**
     * What to start.
     *
     * @param jvm ours, if it is our own command line, which {@code words} are then the arguments of
     * @param oneCase whether it is started for each case
     * @param limit the time allowed for each start
     */
    public record Program(Optional<Jvm> jvm, List<String> words, Path folder, boolean oneCase, Duration limit) {}

    public ProgramTimer(Bench bench, Run.ContenderInfo contender, Prepared cases, Program program, Build build) {
        super(bench, cases.workload.name, contender, Optional.of(cases), build);
        this.cases = cases;
        this.program = program;
        output = Path.of(cases.folder, "output.txt");
        row.jdk = program.jvm.map(Jvm::version).orElse("");
        row.flags = JmhJson.withoutFolders(program.jvm.map(Jvm::flags).orElse(List.of()));
    }

    @Override
    public Timer on(Build other) {
        return new ProgramTimer(bench, contender, cases, program, other);
    }

    @Override
    public boolean isQuiet() {
        return false;
    }

    @Override
    public int forksWanted(int usual) {
        return bench.arguments.forks().orElse(Math.max(usual, FORKS));
    }

    @Override
    void runBriefly() throws IOException {
        measure(List.of());
    }

    @Override
    Fork measure(List<String> jitFlags) throws IOException {
        List<Child.Ended> runs = program.oneCase ? runEachCase() : List.of(runAll());
        // An output that is the same as the last right one needs no judge.
        Path checked = output.resolveSibling("checked-" + Integer.toHexString(program.words.hashCode()));
        if (!Files.exists(checked) || Files.mismatch(output, checked) >= 0) {
            Judge.Reply verdict =
                    bench.builds.packaged.ask(new Judge.Request(cases, output.toString()), Judge.Reply.class);
            if (!verdict.problem().isEmpty()) {
                throw new Failure(verdict.index(), verdict.problem(), verdict.disproves());
            }
            Files.move(output, checked, StandardCopyOption.REPLACE_EXISTING);
        }
        double wall = runs.stream().mapToDouble(Child.Ended::nanos).sum();
        double cpu = runs.stream().mapToDouble(Child.Ended::cpuNanos).sum();
        return new Fork(List.of(wall), null, cpu > 0 ? cpu : null, null);
    }

    @Override
    List<String> profile(Path profiler, String event) throws IOException {
        // Paths from the child's own folder, since the agent gives a meaning to commas and percent signs.
        String agent =
                "-agentpath:./" + program.folder.relativize(profiler) + "=start,collapsed,total,file=samples.txt";
        List<String> stacks = new ArrayList<>();
        for (int run = 0; run < RUNS_PROFILED; run++) {
            Child.Ended child = run(cases.cases(), List.of(agent + ",event=" + event));
            if (!child.succeeded()) {
                throw new Failure(child.failure());
            }
            stacks.addAll(Files.readAllLines(program.folder.resolve("samples.txt")));
        }
        return stacks;
    }

    private Child.Ended runAll() throws IOException {
        Child.Ended child = run(cases.cases(), List.of());
        if (child.succeeded()) {
            return child;
        }
        if (!cases.workload.command.isEmpty()) {
            throw new Failure(child.failure());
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
            throw new Failure(
                    child.failure() + ". No case that was tried alone does that, so their number may be the cause");
        }
        throw new Failure(from, child.failure(), false);
    }

    private List<Child.Ended> runEachCase() throws IOException {
        List<Child.Ended> runs = new ArrayList<>();
        List<String> answers = new ArrayList<>();
        for (int index = 0; index < cases.size(); index++) {
            Child.Ended child = run(index, index + 1);
            String answer = Disk.readText(output).strip();
            if (!child.succeeded() || answer.lines().count() != 1) {
                String miscount = "found " + answer.lines().count() + " lines of output, expected 1";
                throw new Failure(index, child.succeeded() ? miscount : child.failure(), false);
            }
            runs.add(child);
            answers.add(answer);
        }
        Files.write(output, answers);
        return runs;
    }

    private Child.Ended run(int from, int to) throws IOException {
        return run(Files.write(output.resolveSibling("part.txt"), cases.slice(from, to)), List.of());
    }

    private Child.Ended run(Path text, List<String> moreFlags) throws IOException {
        List<String> jar = List.of("-jar", build.library().toString());
        List<String> command = program.jvm
                .map(jvm -> Shell.words(List.of(jvm.java()), jvm.flags(), moreFlags, jar, program.words))
                .orElse(program.words);
        Files.deleteIfExists(output);
        long answers = 4 * Files.size(cases.answers()) * cases.workload.repeat;
        Child child = new Child(program.folder, command).reading(text).within(program.limit);
        return child.writing(output, cases.workload.command.isEmpty() ? answers : COMMAND_BYTES)
                .run();
    }
}
