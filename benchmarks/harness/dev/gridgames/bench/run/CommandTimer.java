package dev.gridgames.bench.run;

import dev.gridgames.InputException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.plan.Child;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.bench.plan.Shell;
import dev.gridgames.bench.plan.Workload;
import dev.gridgames.suite.Slowed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Times a whole command of ours, as a process with no flag of ours. A sample is the fastest of three runs. */
final class CommandTimer implements Timer {
    private static final int RUNS = 3;
    private static final int BAD_USAGE = 2;
    private static final Duration LIMIT = Duration.ofMinutes(10);

    private final Input<?> input;
    private final Contender contender;
    private final Path folder;
    private final Path checked;
    private long nanos;

    CommandTimer(Input<?> input, Contender contender, Path folder) {
        this.input = input;
        this.contender = contender;
        this.folder = folder;
        this.checked = folder.resolve("checked.out");
    }

    @Override
    public Fork fork() throws IOException, Crash {
        if (!Files.exists(checked)) {
            run(checked, List.of(Timer.logClassesTo(classLog().orElseThrow())));
            check();
        }
        long fastest = Long.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            Path output = folder.resolve("timed.out");
            Files.deleteIfExists(output);
            run(output, List.of());
            fastest = Math.min(fastest, nanos);
            if (Files.mismatch(output, checked) >= 0) {
                throw new Crash("two runs printed different things");
            }
        }
        return new Fork(List.of((double) fastest), null, null);
    }

    @Override
    public Optional<Path> classLog() {
        return Optional.of(folder.resolve("classes.log"));
    }

    @Override
    public List<String> profile(Path profiler, String event) throws IOException, Crash {
        List<String> stacks = new ArrayList<>();
        Path samples = folder.resolve("samples.txt");
        for (int run = 0; run < 2 * RUNS; run++) {
            run(
                    folder.resolve("profiled.out"),
                    List.of("-agentpath:" + profiler + "=start,event=" + event + ",collapsed,total,file=" + samples));
            stacks.addAll(Files.readAllLines(samples));
        }
        return stacks;
    }

    private void run(Path output, List<String> flags) throws IOException, Crash {
        List<String> arguments = new ArrayList<>();
        for (String word : Shell.split(input.workload.command())) {
            arguments.add(
                    word.equals("{cases}")
                            ? input.cases().toString()
                            : word.equals("{answers}") ? input.answers().toString() : word);
        }
        ProcessBuilder command = new ProcessBuilder(
                        contender.jvm().command(contender.build().library(), flags, arguments))
                .redirectOutput(output.toFile());
        Child child = Child.run(command, LIMIT, start -> nanos = Slowed.stretch(start, contender.slowdown()) - start);
        if (child.status() != 0) {
            throw Crash.of(child, child.status() == BAD_USAGE);
        }
    }

    private void check() throws IOException, Crash {
        Workload workload = input.workload;
        if (!workload.answer().isEmpty()) {
            input.judge(Pattern.compile(workload.answer(), Pattern.MULTILINE)
                    .matcher(Disk.readText(checked))
                    .results()
                    .map(answer -> answer.group(1))
                    .iterator());
        }
        try {
            if (workload.prints() > 0 && workload.suite().read(checked).size() != workload.prints()) {
                throw new Crash("it did not print " + Numbers.count(workload.prints(), "case"));
            }
        } catch (InputException bad) {
            throw new Crash("it printed no cases: " + bad.getMessage());
        }
    }
}
