package dev.gridgames.cli;

import dev.gridgames.AnswerChecker;
import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.OutOfTimeException;
import dev.gridgames.Position;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

final class CheckCommand extends Command {
    private static final int MAX_FAULTS_SHOWN = 20;

    private final Argument game = gameOperand();
    private final Argument input = operand("INPUT", "The cases, or - for standard input.");
    private final Argument answers = operand("ANSWERS", "One line a case, or - for standard input.");
    private final SearchOptions search = new SearchOptions(this);
    private long faultsSeen;

    CheckCommand() {
        super("check", "Judge someone's answers. Exits with 1 if any is wrong.", "check parity grids.txt answers.txt");
    }

    @Override
    int run(Terminal terminal) throws IOException {
        terminal.mustFinish(true);
        AnswerChecker.Tally tally =
                check(search.limit(Names.game(game.text()), terminal), input.text(), answers.text(), terminal);
        if (tally.faults() == 0) {
            terminal.println("Cases: " + tally.cases() + ". Every answer is right.");
            return DONE;
        }
        terminal.println("Cases: " + tally.cases() + ". Faults: " + tally.faults()
                + (tally.faults() > MAX_FAULTS_SHOWN ? ", of which the first " + MAX_FAULTS_SHOWN + " are shown." : ".")
                + (tally.missing() > 0 ? " Missing answers: " + tally.missing() + "." : ""));
        return WRONG_ANSWER;
    }

    private <P extends Position> AnswerChecker.Tally check(
            Game<P, ?> game, String inputFile, String answersFile, Terminal terminal) throws IOException {
        if (inputFile.equals(Terminal.STANDARD_STREAM) && answersFile.equals(inputFile)) {
            throw new UsageException("Only one of INPUT and ANSWERS can be standard input.");
        }
        try (Cases<P> cases = terminal.read(game, inputFile);
                BufferedReader lines =
                        new BufferedReader(new InputStreamReader(terminal.open(answersFile), StandardCharsets.UTF_8))) {
            try {
                return AnswerChecker.check(game, cases, lines, new Consumer<>() {
                    @Override
                    public void accept(AnswerChecker.Fault fault) {
                        if (faultsSeen++ < MAX_FAULTS_SHOWN) {
                            terminal.println(Terminal.label(answersFile) + ":" + fault.line() + ": " + fault.problem());
                            terminal.flush();
                        }
                    }
                });
            } catch (OutOfTimeException late) {
                throw SearchOptions.error(cases, late);
            } catch (IOException badAnswers) {
                throw new IOException(Terminal.label(answersFile) + ": " + badAnswers.getMessage(), badAnswers);
            }
        }
    }
}
