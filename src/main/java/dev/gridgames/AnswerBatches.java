package dev.gridgames;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each batch of cases its answers, and passes those that are right and need no search.
 *
 * @param <P> the position
 */
final class AnswerBatches<P extends Position> implements Cases.Batches<P> {
    private final Game<P, ?> game;
    private final AnswerLines source;

    /** What ended the answers, which waits until a case needs the line that it spoilt. */
    private @Nullable IOException failure;

    private boolean ended;
    private @Nullable Answers finished;

    private final class Answers implements Cases.Batch<P> {
        final long first;
        final @Nullable String[] texts;
        final long[] lines;

        Answers(long first, int size) {
            this.first = first;
            this.texts = new String[size];
            this.lines = new long[size];
        }

        @Override
        public int run(List<P> cases) {
            int right = 0;
            try {
                for (; right < texts.length; right++) {
                    String answer = texts[right];
                    if (answer == null || !game.isPlainlyRight(cases.get(right), answer)) {
                        break;
                    }
                }
            } catch (RefusedException | OutOfTimeException metAgainByTheCaller) {
                // Only the caller knows where the case is.
            }
            return right;
        }

        @Override
        public void finish() {
            finished = this;
        }
    }

    AnswerBatches(Game<P, ?> game, AnswerLines source) {
        this.game = game;
        this.source = source;
    }

    @Override
    public Cases.Batch<P> start(long first, int size) {
        Answers answers = new Answers(first, size);
        try {
            for (int index = 0; index < size && !ended; index++) {
                answers.texts[index] = source.next();
                ended = answers.texts[index] == null;
                answers.lines[index] = source.number() + (ended ? 1 : 0);
            }
        } catch (IOException cause) {
            failure = cause;
            ended = true;
        }
        return answers;
    }

    /** Returns the answer to a case that its batch has left, or nothing if the answers end before it. */
    @Nullable
    String answer(long number) throws IOException {
        Answers answers = Objects.requireNonNull(finished);
        String answer = answers.texts[(int) (number - answers.first)];
        if (answer == null && failure != null) {
            throw failure;
        }
        return answer;
    }

    /** Returns the line of that answer, or of the first that is missing. */
    long line(long number) {
        Answers answers = Objects.requireNonNull(finished);
        return answers.lines[(int) (number - answers.first)];
    }
}
