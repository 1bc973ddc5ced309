package dev.gridgames.suite.plugin;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.RowFailure;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Failure;
import dev.gridgames.suite.Judge;
import dev.gridgames.suite.Prepared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Times a whole process, by wall and CPU time. It checks the output of every run, and traces a failure to its case. */
final class ProgramTimer extends Timer {
    private static final int FORKS = 5;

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
    record Program(Optional<Jvm> jvm, List<String> words, Path folder, boolean oneCase, Duration limit) {}

    ProgramTimer(Bench bench, Entrant entrant, Prepared cases, Program program, Build build) {
        super(bench, entrant, build);
        this.cases = cases;
        this.program = program;
        output = Path.of(cases.folder, "output.txt");
        row.jdk = program.jvm.map(Jvm::version).orElse("");
        row.flags = JmhJson.withoutFolders(program.jvm.map(Jvm::flags).orElse(List.of()));
    }

    @Override
    public Timer on(Build other) {
        return new ProgramTimer(bench, entrant, cases, program, other);
    }

    @Override
    public double tolerance() {
        return entrant.tolerance() > 0 ? entrant.tolerance() : WIDE_TOLERANCE;
    }

    @Override
    public boolean isWholeProcess() {
        return true;
    }

    @Override
    public int forksWanted(int fewest) {
        return bench.arguments.forks().orElse(Math.max(fewest, FORKS));
    }

    @Override
    protected Instant runUntimed(List<String> flags, boolean longer) throws IOException {
        Child.Ended child = run(cases.cases(), flags);
        if (!child.succeeded()) {
            throw new RowFailure(child.failure());
        }
        return Instant.EPOCH;
    }

    @Override
    protected Fork measure() throws IOException {
        try {
            List<Child.Ended> runs = program.oneCase ? runEachCase() : List.of(runAll());
            judge();
            double cpu = runs.stream().mapToDouble(Child.Ended::cpuNanos).sum();
            return Fork.ofProcess(runs.stream().mapToDouble(Child.Ended::nanos).sum(), cpu > 0 ? cpu : null);
        } catch (Failure failed) {
            throw new Input(bench.home, cases).save(failed, row.contender);
        }
    }

    /** An output that is the same as the last right one needs no judge. */
    private void judge() throws IOException {
        Path checked = output.resolveSibling("checked-" + Integer.toHexString(program.words.hashCode()));
        if (!Files.exists(checked) || Files.mismatch(output, checked) >= 0) {
            String problem =
                    Asker.ask(bench, bench.builds.latest(), new Judge.Request(cases, output.toString()), String.class);
            if (!problem.isEmpty()) {
                throw Failure.of(problem);
            }
            Files.move(output, checked, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private Child.Ended runAll() throws IOException {
        Child.Ended child = run(cases.cases(), List.of());
        if (child.succeeded()) {
            return child;
        }
        if (!cases.workload.command.isEmpty()) {
            throw new RowFailure(child.failure());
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
            throw new RowFailure(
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
        List<String> jar = List.of("-jar", build.code().own().get(0).toString());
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
