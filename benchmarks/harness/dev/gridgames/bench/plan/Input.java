package dev.gridgames.bench.plan;

import dev.gridgames.Position;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Run;
import dev.gridgames.suite.Answers;
import dev.gridgames.suite.RowBenchmark;
import dev.gridgames.suite.Suite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** A workload's cases and expected answers, written once, so that every contender reads the same bytes. */
public final class Input<P extends Position> {
    private static final int SIDE_DRAWN = 20;

    public final Workload workload;
    private final Suite<P, ?> suite;
    private final Path folder;
    private final List<P> pool;
    private final List<Answers.Expected> expected;
    private final int repeat;

    private Input(
            Workload workload,
            Suite<P, ?> suite,
            Path folder,
            List<P> pool,
            List<Answers.Expected> expected,
            int repeat)
            throws IOException {
        this.workload = workload;
        this.suite = suite;
        this.folder = folder;
        this.pool = pool;
        this.expected = expected;
        this.repeat = repeat;
        if (!workload.file().isEmpty() && workload.times() != Workload.Times.SOLVE) {
            Files.copy(Path.of(workload.file()), cases());
        } else {
            write();
        }
    }

    public static Input<?> prepare(Workload workload, Home home) throws IOException {
        return prepare(workload, workload.suite(), home.newFolder("input"));
    }

    private static <P extends Position> Input<P> prepare(Workload workload, Suite<P, ?> suite, Path folder)
            throws IOException {
        List<P> pool = new ArrayList<>(workload.file().isEmpty() ? List.of() : suite.read(Path.of(workload.file())));
        for (Suite.Shape shape : workload.shapes()) {
            try {
                pool.addAll(suite.generate(shape, workload.count()));
            } catch (IllegalArgumentException noSuchCases) {
                throw new BenchException(workload.name() + ": " + noSuchCases.getMessage(), noSuchCases);
            }
        }
        if (workload.shapes().size() > 1) {
            Collections.shuffle(pool, new Random(1));
        }
        List<Answers.Expected> expected =
                pool.stream().map(position -> Answers.expected(suite, position)).toList();
        return new Input<>(workload, suite, folder, pool, expected, workload.repeat());
    }

    /** Returns the cases from {@code from} up to but not including {@code to}, once each. */
    public Input<P> slice(int from, int to) throws IOException {
        return new Input<>(
                workload,
                suite,
                Files.createTempDirectory(folder, "part"),
                pool.subList(from, to),
                expected.subList(from, to),
                1);
    }

    /** Returns the number of cases, before they are repeated. */
    public int size() {
        return pool.size();
    }

    /** Returns whether each case has a solver of ours that answers it. */
    boolean isAnswered() {
        return expected.stream().noneMatch(answer -> answer.line().equals(Answers.UNKNOWN));
    }

    public int columns() {
        return pool.get(0).columns();
    }

    public Path cases() {
        return folder.resolve(RowBenchmark.CASES);
    }

    /** Returns a file of the right answers, beside {@link #cases}. */
    public Path answers() throws IOException {
        Path file = folder.resolve(RowBenchmark.ANSWERS);
        if (!Files.exists(file)) {
            String once = expected.stream().map(answer -> answer.line() + "\n").collect(Collectors.joining());
            Files.writeString(file, once.repeat(repeat));
        }
        return file;
    }

    /** Throws {@link Answers.Wrong} unless these are right answers, one for each case. */
    public void judge(Iterator<String> lines) {
        for (long count = 0; count < (long) repeat * size(); count++) {
            int index = (int) (count % size());
            Optional<String> problem = lines.hasNext()
                    ? Answers.problem(
                            suite.game,
                            pool.get(index),
                            lines.next(),
                            expected.get(index).line())
                    : Optional.of("found the end of the output, expected '"
                            + expected.get(index).line() + "'");
            if (problem.isPresent()) {
                throw new Answers.Wrong(index, problem.get());
            }
        }
        if (lines.hasNext()) {
            throw new Answers.Wrong(size() - 1, "found more lines of output than there are cases");
        }
    }

    public Run.WorkloadInfo info() throws IOException {
        String about = workload.about().isEmpty()
                ? workload.shapes().stream()
                        .map(shape -> suite.game.family(shape.family()).description())
                        .distinct()
                        .collect(Collectors.joining(" "))
                : workload.about();
        boolean solves = workload.times() == Workload.Times.SOLVE;
        long states = solves ? pool.stream().mapToLong(suite::states).sum() / (workload.isAllAtOnce() ? 1 : size()) : 0;
        boolean drawn = solves && pool.get(0).rows() == SIDE_DRAWN && columns() == SIDE_DRAWN;
        return new Run.WorkloadInfo(
                workload.name(),
                about,
                operation(),
                states,
                solves || workload.prints() > 0 ? 0 : Files.size(cases()),
                drawn ? Files.readString(slice(0, 1).cases()) : "",
                (int) expected.stream().filter(answer -> !answer.confirmed()).count());
    }

    private String operation() throws IOException {
        String all = Numbers.count((long) repeat * size(), "case");
        String text = all + " (" + Numbers.bytes((double) Files.size(cases())) + ")";
        String form = (workload.form() == Workload.Form.PLAIN
                        ? ""
                        : workload.form() == Workload.Form.CRLF
                                ? " The lines end in CRLF."
                                : " Commas separate the values.")
                + (workload.largest() == 1 ? "" : " The numbers go up to " + Numbers.count(workload.largest()) + ".");
        return switch (workload.times()) {
            case SOLVE ->
                workload.isAllAtOnce() || size() == 1
                        ? "One operation solves " + all + "."
                        : "One operation solves one case of " + Numbers.count(size()) + ", taken in turn.";
            case READ -> "One operation reads " + text + " from memory." + form;
            case TEXT -> "One operation reads " + text + " from memory and answers them." + form;
            case COMMAND ->
                "One operation runs '" + workload.command() + "' as a process"
                        + (workload.prints() > 0 ? "." : ", on " + text + ".") + form;
        };
    }

    private void write() throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        RandomGenerator random = new SplittableRandom(1);
        for (P position : pool) {
            suite.write(position, workload.largest(), random, plain);
        }
        byte[] once = workload.form() == Workload.Form.PLAIN
                ? plain.toByteArray()
                : plain.toString(StandardCharsets.UTF_8)
                        .lines()
                        .map(this::inForm)
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8);
        try (OutputStream text = Files.newOutputStream(cases())) {
            for (int written = 0; written < repeat; written++) {
                text.write(once);
            }
        }
    }

    private String inForm(String line) {
        return workload.form() == Workload.Form.CRLF
                ? line + "\r\n"
                : String.join(",", line.split(line.contains(" ") ? " " : "", 0)) + "\n";
    }
}
