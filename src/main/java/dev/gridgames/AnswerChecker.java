package dev.gridgames;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Judges a file of answers, one line a case. Blank lines, {@code #} comments and a byte-order mark are skipped. */
public final class AnswerChecker {
    private final BufferedReader answers;
    private long line;

    private AnswerChecker(BufferedReader answers) {
        this.answers = answers;
    }

    /**
     * Something wrong in the answers.
     *
     * @param line its line in the answers
     * @param problem the case and what is wrong with its answer
     */
    public record Fault(long line, String problem) {}

    /**
     * The outcome of a check.
     *
     * @param cases the cases read
     * @param faults the faults reported
     */
    public record Tally(long cases, long faults) {}

    /** Reports every wrong answer, and the first missing or extra line. */
    public static <P extends Position> Tally check(
            Game<P, ?> game, Cases<P> cases, BufferedReader answers, Consumer<Fault> report) throws IOException {
        return new AnswerChecker(answers).checkAll(game, cases, report);
    }

    private <P extends Position> Tally checkAll(Game<P, ?> game, Cases<P> cases, Consumer<Fault> report)
            throws IOException {
        long count = 0;
        long faults = 0;
        while (cases.hasNext()) {
            P position = cases.next();
            count++;
            String answer = nextAnswer();
            if (answer == null) {
                report.accept(new Fault(line + 1, "case " + count + ": missing line: the answers end here"));
                return new Tally(count, faults + 1);
            }
            Optional<String> problem;
            try {
                problem = game.check(position, answer);
            } catch (RefusedException refused) {
                throw cases.error(refused.reason());
            }
            if (problem.isPresent()) {
                report.accept(new Fault(line, "case " + count + ": " + problem.get()));
                faults++;
            }
        }
        if (nextAnswer() != null) {
            report.accept(new Fault(line, "extra line: the input ends with case " + count));
            faults++;
        }
        return new Tally(count, faults);
    }

    private @Nullable String nextAnswer() throws IOException {
        for (String text = answers.readLine(); text != null; text = answers.readLine()) {
            line++;
            if (text.indexOf('\0') >= 0) {
                throw new IOException("the answers hold a NUL byte, as UTF-16 does; save them as UTF-8");
            }
            String answer = text.replace("\uFEFF", "").strip();
            if (!answer.isEmpty() && !answer.startsWith("#")) {
                return answer;
            }
        }
        return null;
    }
}
