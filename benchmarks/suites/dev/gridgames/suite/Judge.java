package dev.gridgames.suite;

import dev.gridgames.InputException;
import dev.gridgames.Position;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks what a whole program printed for a workload. */
public final class Judge {
    private Judge() {}

    public record Request(Prepared input, String output) {}

    /** Returns the message of a {@link Failure}, or an empty string if all is right. */
    static String judge(Request request) throws IOException {
        try {
            judge(Suite.of(request.input.workload.game()), request.input, Path.of(request.output));
            return "";
        } catch (Failure failed) {
            return failed.getMessage();
        } catch (InputException bad) {
            return new Failure(0, "it printed no cases: " + bad.getMessage(), false).getMessage();
        }
    }

    private static <P extends Position> void judge(Suite<P, ?> suite, Prepared input, Path output) throws IOException {
        Workload workload = input.workload;
        if (workload.prints > 0 && suite.read(output, Long.MAX_VALUE).size() != workload.prints) {
            throw new Failure(0, "it did not print " + workload.prints + " cases", false);
        }
        if (!workload.command.isEmpty() && workload.answer.isEmpty()) {
            return;
        }
        List<P> pool = suite.read(input.cases(), input.size());
        List<String> expected;
        try (Stream<String> repeated = Files.lines(input.answers())) {
            expected = repeated.limit(pool.size()).toList();
        }
        Matcher answer = Pattern.compile(workload.answer).matcher("");
        try (BufferedReader text =
                new BufferedReader(new InputStreamReader(Files.newInputStream(output), StandardCharsets.UTF_8))) {
            // The last line that was accepted for each case, so that a repeated play is replayed once.
            String[] accepted = new String[pool.size()];
            long count = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                String found = workload.answer.isEmpty()
                        ? line.strip()
                        : answer.reset(line).find() ? answer.group(1) : "";
                if (!found.isEmpty()) {
                    if (count == (long) workload.repeat * pool.size()) {
                        throw new Failure(pool.size() - 1, "found more lines of output than there are cases", false);
                    }
                    int index = (int) (count++ % pool.size());
                    if (!found.equals(accepted[index])) {
                        Answers.confirm(suite.game, pool.get(index), index, found, expected.get(index));
                        accepted[index] = found;
                    }
                }
            }
            if (count < (long) workload.repeat * pool.size()) {
                int index = (int) (count % pool.size());
                throw new Failure(index, "found the end of the output, expected '" + expected.get(index) + "'", false);
            }
        }
    }
}
