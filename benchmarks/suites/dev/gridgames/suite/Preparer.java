package dev.gridgames.suite;

import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Writes each workload's cases and expected answers once, so that every contender reads the same bytes. */
public final class Preparer {
    private final Map<String, Writer<?, ?>> writers = new HashMap<>();

    public record Request(List<Workload> workloads, String folder) {}

    public record Reply(List<Prepared> inputs) {}

    Reply prepare(Request request) throws IOException {
        List<Prepared> inputs = new ArrayList<>();
        for (Workload workload : request.workloads) {
            Path folder = Files.createTempDirectory(Path.of(request.folder), "input");
            try {
                inputs.add(writers.computeIfAbsent(workload.game(), game -> new Writer<>(Suite.of(game)))
                        .write(workload, folder));
            } catch (IllegalArgumentException noSuchCases) {
                inputs.add(new Prepared(
                        workload,
                        "",
                        String.valueOf(noSuchCases.getMessage()),
                        "",
                        List.of(),
                        0,
                        0,
                        0,
                        0,
                        false,
                        Map.of(),
                        List.of()));
            }
        }
        return new Reply(inputs);
    }

    private record Writer<P extends Position, A>(Suite<P, A> suite, Vote<P, A> vote) {
        private record Case<P>(P position, Vote.Expected expected) {}

        Writer(Suite<P, A> suite) {
            this(suite, new Vote<>(suite, suite.game.solvers()));
        }

        Prepared write(Workload workload, Path folder) throws IOException {
            List<Case<P>> cases = cases(workload);
            List<P> pool = cases.stream().map(Case::position).toList();
            String answers =
                    cases.stream().map(each -> each.expected.line() + "\n").collect(Collectors.joining());
            Files.writeString(
                    folder.resolve(Prepared.ANSWERS),
                    answers.repeat(workload.command().isEmpty() ? 1 : workload.repeat()));
            if (Prepared.isCopied(workload)) {
                Files.copy(Path.of(workload.file()), folder.resolve(Prepared.CASES));
            }
            String about = workload.shapes().stream()
                    .map(shape -> suite.game.family(shape.family()).description())
                    .distinct()
                    .collect(Collectors.joining(" "));
            return new Prepared(
                    workload,
                    folder.toString(),
                    "",
                    workload.about().isEmpty() ? about : workload.about(),
                    writeText(
                            workload,
                            pool,
                            folder.resolve(Prepared.isCopied(workload) ? Prepared.PLAIN : Prepared.CASES)),
                    pool.stream()
                            .mapToLong(position -> (long) position.rows() * position.columns())
                            .sum(),
                    pool.stream().mapToLong(suite::states).sum(),
                    pool.get(0).columns(),
                    (int) cases.stream()
                            .filter(each -> !each.expected.confirmed())
                            .count(),
                    cases.stream().noneMatch(each -> each.expected.line().equals(Answers.UNKNOWN)),
                    refusals(pool),
                    suite.game.solvers().stream()
                            .filter(solver -> pool.stream().allMatch(position -> suite.handsOn(solver, position)))
                            .map(NamedSolver::id)
                            .toList());
        }

        private List<Case<P>> cases(Workload workload) throws IOException {
            List<Case<P>> cases = new ArrayList<>();
            if (!workload.file().isEmpty()) {
                suite.read(Path.of(workload.file()), Long.MAX_VALUE)
                        .forEach(position -> cases.add(new Case<>(position, vote.on(position, Optional.empty()))));
            }
            for (Shape shape : workload.shapes()) {
                suite.generate(shape, workload.count())
                        .forEach(position ->
                                cases.add(new Case<>(position, vote.on(position, suite.verdictOf(shape.family())))));
            }
            if (workload.cases().size() > 1) {
                Collections.shuffle(cases, new Random(1));
            }
            return cases;
        }

        private Map<String, String> refusals(List<P> pool) {
            Map<String, String> refusals = new HashMap<>();
            for (NamedSolver<P, A> solver : suite.game.solvers()) {
                try {
                    pool.forEach(solver::admit);
                } catch (RuntimeException thrown) {
                    // Any other exception is a fault, which the solver's own fork will report.
                    if (thrown instanceof RefusedException refused) {
                        refusals.put(solver.id(), refused.reason());
                    }
                }
            }
            return refusals;
        }

        /** Returns where each case starts. */
        private List<Long> writeText(Workload workload, List<P> pool, Path file) throws IOException {
            ByteArrayOutputStream once = new ByteArrayOutputStream();
            RandomGenerator random = new SplittableRandom(1);
            List<Long> starts = new ArrayList<>(List.of(0L));
            for (P position : pool) {
                ByteArrayOutputStream plain =
                        workload.form() == Workload.Form.PLAIN ? once : new ByteArrayOutputStream();
                suite.write(position, workload.largest(), random, plain);
                if (workload.form() != Workload.Form.PLAIN) {
                    plain.toString(StandardCharsets.UTF_8)
                            .lines()
                            .forEach(line -> once.writeBytes(
                                    inForm(workload.form(), line).getBytes(StandardCharsets.UTF_8)));
                }
                starts.add((long) once.size());
            }
            try (OutputStream text = Files.newOutputStream(file)) {
                for (int written = 0; written < workload.repeat(); written++) {
                    once.writeTo(text);
                }
            }
            return starts;
        }

        private static String inForm(Workload.Form form, String line) {
            return form == Workload.Form.CRLF
                    ? line + "\r\n"
                    : String.join(",", line.split(line.contains(" ") ? " " : "", 0)) + "\n";
        }
    }
}
