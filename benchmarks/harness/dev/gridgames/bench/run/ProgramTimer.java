package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.plan.Child;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.suite.Answers;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Times any program that reads cases from standard input, by wall and CPU time. A failure is traced to its case. */
public final class ProgramTimer implements Timer {
    private final Input<?> input;
    private final List<String> command;
    private final Duration limit;
    private final Path output;
    private final List<Input<?>> parts = new ArrayList<>();
    private long wallNanos;

    /** With {@code oneCase}, the program is started for each case. {@code limit} is for each start. */
    public ProgramTimer(Input<?> input, List<String> command, boolean oneCase, Duration limit, Path folder)
            throws IOException {
        this.input = input;
        this.command = command;
        this.limit = limit;
        this.output = folder.resolve("output.txt");
        for (int index = 0; index < (oneCase ? input.size() : 1); index++) {
            parts.add(oneCase ? input.slice(index, index + 1) : input);
        }
    }

    @Override
    public Fork fork() throws IOException, Crash {
        double wall = 0;
        double cpu = 0;
        for (int index = 0; index < parts.size(); index++) {
            double before = Host.childrensCpuNanos();
            Child child = run(parts.get(index));
            wall += (double) wallNanos;
            cpu += Host.childrensCpuNanos() - before;
            if (child.status() != 0) {
                Crash crash = Crash.of(child, false);
                throw new Answers.Wrong(parts.size() > 1 ? index : firstToFail(crash), crash.getMessage());
            }
            try (BufferedReader lines =
                    new BufferedReader(new InputStreamReader(Files.newInputStream(output), StandardCharsets.UTF_8))) {
                parts.get(index)
                        .judge(lines.lines()
                                .map(String::strip)
                                .filter(line -> !line.isEmpty())
                                .iterator());
            } catch (Answers.Wrong wrong) {
                throw new Answers.Wrong(index + wrong.index, wrong.getMessage());
            }
        }
        return new Fork(List.of(wall), null, cpu > 0 ? cpu : null);
    }

    /** Halves the cases until one fails by itself. */
    private int firstToFail(Crash crash) throws IOException, Crash {
        int from = 0;
        int to = input.size();
        boolean seenToFail = false;
        while (to - from > 1) {
            int middle = (from + to) >>> 1;
            seenToFail = run(input.slice(from, middle)).status() != 0;
            from = seenToFail ? from : middle;
            to = seenToFail ? middle : to;
        }
        if (!seenToFail && run(input.slice(from, to)).status() == 0) {
            throw new Crash(crash.getMessage()
                    + ". No case that was tried alone does that, so the number of cases may be the cause");
        }
        return from;
    }

    private Child run(Input<?> cases) throws IOException {
        Files.deleteIfExists(output);
        ProcessBuilder program = new ProcessBuilder(command)
                .redirectInput(cases.cases().toFile())
                .redirectOutput(output.toFile());
        return Child.run(program, limit, start -> wallNanos = System.nanoTime() - start);
    }
}
