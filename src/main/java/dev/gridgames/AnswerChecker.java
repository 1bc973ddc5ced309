package dev.gridgames;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Judges a file of answers, one line a case. Blank lines, {@code #} comments and a byte-order mark are skipped. */
public final class AnswerChecker {
    private AnswerChecker() {}

    /**
     * Something wrong in the answers.
     *
     * @param line its line in the answers
     * @param problem the case, where it is in the input, and what is wrong with its answer
     */
    public record Fault(long line, String problem) {}

    /**
     * The outcome of a check.
     *
     * @param cases the cases in the input
     * @param faults the faults reported
     * @param missing the cases after the last answer, which are reported together as one fault
     */
    public record Tally(long cases, long faults, long missing) {}

    /**
     * Reports every wrong answer, and then any missing answers or the first extra one.
     *
     * @throws IOException if the answers cannot be read, or are not lines of text
     */
    public static <P extends Position> Tally check(
            Game<P, ?> game, Cases<P> cases, BufferedReader answers, Consumer<Fault> report) throws IOException {
        AnswerLines lines = new AnswerLines(answers);
        long count = 0;
        long faults = 0;
        while (cases.hasNext()) {
            P position = cases.next();
            count++;
            String answer = lines.next();
            if (answer == null) {
                String first = name(count, cases);
                long missing = 1;
                for (; cases.hasNext(); cases.next()) {
                    missing++;
                }
                report.accept(new Fault(
                        lines.number() + 1,
                        first + "the answers end here, so " + missing + (missing == 1 ? " is" : " are") + " missing"));
                return new Tally(count - 1 + missing, faults + 1, missing);
            }
            Optional<String> problem;
            try {
                problem = game.check(position, answer);
            } catch (RefusedException refused) {
                throw cases.error(refused.reason());
            }
            if (problem.isPresent()) {
                report.accept(new Fault(lines.number(), name(count, cases) + problem.get()));
                faults++;
            }
        }
        if (lines.next() != null) {
            report.accept(new Fault(lines.number(), "extra line: the input ends with case " + count));
            faults++;
        }
        return new Tally(count, faults, 0);
    }

    private static String name(long number, Cases<?> cases) {
        return "case " + number + " (" + cases.place() + "): ";
    }
}
