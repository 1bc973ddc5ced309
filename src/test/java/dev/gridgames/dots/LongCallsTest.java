package dev.gridgames.dots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Limits;
import dev.gridgames.OutOfTimeException;
import dev.gridgames.dots.Analysis.Move;
import java.time.Duration;
import java.util.Iterator;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever can take long stops at the time limit and at an interrupt. */
class LongCallsTest {
    private static final Board SNAKE = board(DotsFamily.SNAKE, 600, 600);
    private static final Board MANY = board(DotsFamily.MOST_STATES, 100, 100);
    private static final Dots HASTY = Dots.GAME.within(Limits.DEFAULT.withTimeLimit(Duration.ofNanos(1)));

    static Stream<Named<Consumer<Dots>>> calls() {
        Board opened = SNAKE.draw(SNAKE.undrawn().get(0));
        return Stream.of(
                Named.of("line", game -> game.analyse(MANY).line().forEach(move -> {})),
                Named.of("edges", game -> game.analyse(SNAKE).edges()),
                Named.of("forEachEdge", game -> game.analyse(SNAKE).forEachEdge(edge -> {})),
                Named.of("bestEdge", game -> game.bestEdge(SNAKE)),
                Named.of("an opened board", game -> game.solve(opened)),
                Named.of("turns", game -> game.explain(MANY).turns().forEach(turn -> {})),
                Named.of("text", game -> game.explain(SNAKE).text()),
                Named.of("exhaustive", game -> game.solver("exhaustive").solve(board(DotsFamily.EMPTY, 2, 4))),
                Named.of("hashmap-memo", game -> game.solver("hashmap-memo").solve(MANY)),
                Named.of("packed-memo", game -> game.solver("packed-memo").solve(MANY)),
                Named.of("table-dp", game -> game.solver("table-dp").solve(MANY)));
    }

    @ParameterizedTest
    @MethodSource("calls")
    void stopsAtTheTimeLimit(Consumer<Dots> call) {
        assertThatThrownBy(() -> call.accept(HASTY)).isInstanceOf(OutOfTimeException.class);
    }

    @ParameterizedTest
    @MethodSource("calls")
    void stopsAtAnInterrupt(Consumer<Dots> call) {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> call.accept(Dots.GAME)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aLineThatWasStoppedGivesNoMoreMoves() {
        Iterator<Move> line = Dots.GAME.analyse(MANY).line().iterator();
        line.next();
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(line::next).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThatThrownBy(line::next).isInstanceOf(CancellationException.class);
    }

    /** A line that took a pass over the board for each move would need hours, and so meet the default limit. */
    @Test
    void theLineOfAMillionBoxesAddsUpToTheMargin() {
        Board board = board(DotsFamily.RANDOM, 1000, 1000);
        assertThat(Dots.GAME.analyse(board).line().mapToInt(Move::gain).summaryStatistics())
                .returns((long) Dots.GAME.solve(board), gains -> gains.getSum())
                .returns(board.undrawnEdges(), gains -> gains.getCount());
    }

    private static Board board(DotsFamily family, int rows, int columns) {
        return family.generate(rows, columns, new SplittableRandom(1));
    }
}
