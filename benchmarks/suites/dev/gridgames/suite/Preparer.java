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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Writes each workload's cases and expected answers once, so that every contender reads the same bytes. */
public final class Preparer {
    private Preparer() {}

    public record Request(List<Workload> workloads, String folder) {}

    private record Case<P>(P position, Vote.Expected expected) {}

    static List<Prepared> prepare(Request request) throws IOException {
        Map<String, Vote<?, ?>> votes = new HashMap<>();
        List<Prepared> inputs = new ArrayList<>();
        for (Workload workload : request.workloads) {
            Prepared input = new Prepared(workload, Files.createTempDirectory(Path.of(request.folder), "input"));
            try {
                write(input, votes.computeIfAbsent(workload.game(), game -> new Vote<>(Suite.of(game))));
            } catch (IllegalArgumentException noSuchCases) {
                input.problem = String.valueOf(noSuchCases.getMessage());
            }
            inputs.add(input);
        }
        return inputs;
    }

    private static <P extends Position, A> void write(Prepared input, Vote<P, A> vote) throws IOException {
        Workload workload = input.workload;
        Suite<P, A> suite = vote.suite;
        List<Case<P>> cases = cases(workload, vote);
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        StringBuilder answers = new StringBuilder();
        RandomGenerator random = new SplittableRandom(1);
        for (Case<P> each : cases) {
            ByteArrayOutputStream plain = new ByteArrayOutputStream();
            suite.write(each.position, workload.largest, random, plain);
            text.writeBytes(inForm(workload.form, plain));
            answers.append(each.expected.line()).append('\n');
            input.starts.add((long) text.size());
            input.cells += (long) each.position.rows() * each.position.columns();
            input.states += suite.states(each.position);
            input.unchecked += each.expected.confirmed() ? 0 : 1;
            input.unanswered += each.expected.line().equals(Answers.UNKNOWN) ? 1 : 0;
        }
        try (OutputStream file = Files.newOutputStream(input.ourText())) {
            for (int written = 0; written < workload.repeat; written++) {
                text.writeTo(file);
            }
        }
        if (!Files.exists(input.cases())) {
            Files.copy(Path.of(workload.file), input.cases());
        }
        Files.writeString(input.answers(), answers.toString().repeat(workload.command.isEmpty() ? 1 : workload.repeat));
        for (NamedSolver<P, A> solver : suite.game.solvers()) {
            if (cases.stream().allMatch(each -> suite.handsOn(solver, each.position))) {
                input.handedOn.add(solver.id());
            }
            try {
                cases.forEach(each -> solver.admit(each.position));
            } catch (RuntimeException thrown) {
                // Any other exception is a fault, which the solver's own fork will report.
                input.refusals.put(solver.id(), thrown instanceof RefusedException refused ? refused.reason() : "");
            }
        }
    }

    private static <P extends Position> List<Case<P>> cases(Workload workload, Vote<P, ?> vote) throws IOException {
        List<Case<P>> cases = new ArrayList<>();
        if (!workload.file.isEmpty()) {
            for (P position : vote.suite.read(Path.of(workload.file), Long.MAX_VALUE)) {
                cases.add(new Case<>(position, vote.on(position, Optional.empty())));
            }
        }
        Set<String> descriptions = new LinkedHashSet<>();
        for (Shape shape : workload.shapes()) {
            descriptions.add(vote.suite.game.family(shape.family()).description());
            for (P position : vote.suite.generate(shape, workload.count)) {
                cases.add(new Case<>(position, vote.on(position, vote.suite.verdictOf(shape.family()))));
            }
        }
        workload.about = workload.about.isEmpty() ? String.join(" ", descriptions) : workload.about;
        if (workload.cases.size() > 1) {
            Collections.shuffle(cases, new Random(1));
        }
        return cases;
    }

    private static byte[] inForm(Workload.Form form, ByteArrayOutputStream plain) {
        if (form == Workload.Form.PLAIN) {
            return plain.toByteArray();
        }
        StringBuilder text = new StringBuilder();
        for (String line : plain.toString(StandardCharsets.UTF_8).split("\n", 0)) {
            String commas = String.join(",", line.split(line.contains(" ") ? " " : "", 0));
            text.append(form == Workload.Form.CRLF ? line + "\r" : commas).append('\n');
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
