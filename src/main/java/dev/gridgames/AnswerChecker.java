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
     * Reports every wrong answer, and then any missing answers or the first extra one. The cases must be unread.
     *
     * @throws IOException if the answers cannot be read, or are not lines of text
     */
    public static <P extends Position> Tally check(
            Game<P, ?> game, Cases<P> cases, BufferedReader answers, Consumer<Fault> report) throws IOException {
        AnswerLines lines = new AnswerLines(answers);
        AnswerBatches<P> batches = new AnswerBatches<>(game, lines);
        cases.workAhead(batches);
        long faults = 0;
        while (cases.hasNext()) {
            P position = cases.next();
            String answer = batches.answer(cases.number());
            long line = batches.line(cases.number());
            if (answer == null) {
                String first = name(cases);
                long missing = 1;
                for (; cases.hasNext(); cases.next()) {
                    missing++;
                }
                report.accept(new Fault(
                        line,
                        first + "the answers end here, so " + missing + (missing == 1 ? " is" : " are") + " missing"));
                return new Tally(cases.number(), faults + 1, missing);
            }
            Optional<String> problem;
            try {
                problem = game.check(position, answer);
            } catch (RefusedException refused) {
                throw cases.error(refused.reason());
            }
            if (problem.isPresent()) {
                report.accept(new Fault(line, name(cases) + problem.get()));
                faults++;
            }
        }
        if (lines.next() != null) {
            report.accept(new Fault(lines.number(), "extra line: the input ends with case " + cases.number()));
            faults++;
        }
        return new Tally(cases.number(), faults, 0);
    }

    private static String name(Cases<?> cases) {
        return "case " + cases.number() + " (" + cases.place() + "): ";
    }
}
