package dev.gridgames.dots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Family;
import dev.gridgames.Limits;
import dev.gridgames.OutOfTimeException;
import dev.gridgames.RefusedException;
import dev.gridgames.Texts;
import dev.gridgames.dots.Analysis.EdgeMargin;
import dev.gridgames.dots.Analysis.Move;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlphaBetaTest {
    private static final Board OUT_OF_REACH = empty(5, 5);

    private final SplittableRandom random = new SplittableRandom(13);

    @Test
    void everyEdgeOfASmallBoardIsWorthWhatTheRulesSay() {
        List<Family<Board>> families = Dots.GAME.families();
        for (int round = 0; round < 1200; round++) {
            int rows = random.nextInt(1, 5);
            int columns = random.nextInt(1, 6);
            // Random edges leave trees of boxes on offer; an endgame with a few more edges has no junction.
            Board board = round % 2 == 0
                    ? empty(rows, columns)
                    : families.get(random.nextInt(families.size())).generate(rows, columns, random);
            board = drawUntil(board, random.nextInt(6, 14));
            Analysis analysis = Dots.GAME.analyse(board);
            List<EdgeMargin> byTheRules = new ArrayList<>();
            for (Edge edge : board.undrawn()) {
                int boxes = completed(board, edge);
                int rest = DotsSolver.EXHAUSTIVE.solve(board.draw(edge));
                byTheRules.add(new EdgeMargin(edge, boxes > 0 ? boxes + rest : -rest));
            }
            int margin = DotsSolver.EXHAUSTIVE.solve(board);
            String text = Texts.write(Dots.GAME, board);
            assertThat(analysis.margin()).as(text).isEqualTo(margin);
            assertThat(analysis.edges()).as(text).isEqualTo(byTheRules);
            assertThat(replay(board, analysis.line().toList())).as(text).isEqualTo(margin);
        }
    }

    @Test
    void equalsExhaustiveWhereThereIsMoreToSearch() {
        for (int round = 0; round < 40; round++) {
            Board board = drawUntil(DotsFamily.MIDGAME.generate(3, 3 + round % 2, random), 18);
            assertThat(Dots.GAME.solve(board)).isEqualTo(DotsSolver.EXHAUSTIVE.solve(board));
        }
    }

    /**
     * The first mid-games are those on which a free 2-chain must not stand for a longer one. The other file has large
     * boards with many long links, and starts with two on which a link gives away more boxes than its own.
     */
    @ParameterizedTest
    @ValueSource(strings = {"dots-midgame", "dots-long-links"})
    void answersTheStoredCases(String name) {
        assertThat(Texts.readAll(Dots.GAME, Texts.caseFile(name + ".in")).stream()
                        .map(board -> Dots.GAME.solve(board).toString()))
                .containsExactlyElementsOf(Texts.caseFile(name + ".out").lines().toList());
    }

    @ParameterizedTest
    @CsvSource({"1,1,-1", "2,2,2", "2,3,-2", "2,4,2", "2,5,-2", "3,3,-3"})
    void solvesEmptyBoards(int rows, int columns, int margin) {
        assertThat(Dots.GAME.solve(empty(rows, columns))).isEqualTo(margin);
    }

    @Test
    void threadsAndMemoryChangeNeitherTheMarginNorTheBestEdge() {
        Dots alone = Dots.GAME.within(Limits.DEFAULT.withThreads(1));
        Dots crowded = Dots.GAME.within(Limits.DEFAULT.withThreads(8).withMemory(50_000));
        for (int round = 0; round < 4; round++) {
            Board board = DotsFamily.MIDGAME.generate(4, 5, random);
            Analysis expected = alone.analyse(board);
            Analysis found = crowded.analyse(board);
            assertThat(found.margin()).isEqualTo(expected.margin());
            assertThat(found.bestEdge()).isEqualTo(expected.bestEdge());
        }
        assertThat(Dots.GAME.within(Limits.DEFAULT.withMemory(1)).solve(empty(2, 2)))
                .isEqualTo(2);
    }

    @Test
    void followingTheBestEdgeReachesThePromisedScore() {
        for (Board start : List.of(
                drawUntil(DotsFamily.MIDGAME.generate(5, 5, random), 34),
                DotsFamily.CONTESTED.generate(20, 20, random))) {
            List<Move> moves = new ArrayList<>();
            boolean first = true;
            for (Board board = start; board.undrawnEdges() > 0; ) {
                Edge edge = Dots.GAME.bestEdge(board).orElseThrow();
                moves.add(new Move(edge, first, completed(board, edge)));
                first ^= completed(board, edge) == 0;
                board = board.draw(edge);
            }
            assertThat(replay(start, moves)).isEqualTo(Dots.GAME.solve(start));
        }
    }

    @Test
    void anOpenedEndgameOfAnySizeNeedsNoSearch() {
        Board board = DotsFamily.RANDOM.generate(300, 700, random);
        Board opened = board.draw(Dots.GAME.bestEdge(board).orElseThrow());
        assertThat(Dots.GAME.solve(opened)).isEqualTo(-Endgames.margin(board));
        assertThat(Dots.GAME.explain(opened).edges()).hasSize((int) opened.undrawnEdges());
    }

    @Test
    void theLineOfAnOpenedEndgameIsLegalAndAddsUpToTheMargin() {
        for (int round = 0; round < 600; round++) {
            DotsFamily family = round % 2 == 0 ? DotsFamily.RANDOM : DotsFamily.CONTESTED;
            Board board = family.generate(random.nextInt(2, 10), round % 9 == 0 ? 65 : random.nextInt(2, 10), random);
            board = drawUntil(board, Math.max(1, (int) board.undrawnEdges() - random.nextInt(4)));
            Analysis analysis = Dots.GAME.analyse(board);
            assertThat(replay(board, analysis.line().toList())).isEqualTo(analysis.margin());
            assertThat(analysis.line().findFirst().map(Move::edge)).isEqualTo(analysis.bestEdge());
        }
    }

    /** Drawing the missing edge again gives an endgame, whose margin is known without the search. */
    @Test
    void aJunctionAmongMoreThan64FreeLinksIsSearched() {
        Board endgame = DotsFamily.MOST_STATES.generate(20, 20, random);
        Board tangled = Endgames.drawn(
                20,
                20,
                (row, column) -> Endgames.horizontal(endgame, row, column) && !(row == 9 && column == 9),
                (row, column) -> Endgames.vertical(endgame, row, column));
        DotsExplanation explanation = Dots.GAME.explain(tangled);
        assertThat(Dots.GAME.needsSearch(tangled)).isTrue();
        assertThat(explanation.edges()).contains(new EdgeMargin(new Edge(10, 10, Side.TOP), -Endgames.margin(endgame)));
        assertThat(replay(tangled, explanation.line().toList())).isEqualTo(explanation.margin());
    }

    @Test
    void anAnswerThatNeedsASearchIsNeverPlainlyRight() {
        Board open = empty(2, 2);
        assertThat(Dots.GAME.check(open, "2")).isEmpty();
        assertThat(Dots.GAME.isPlainlyRight(open, "2")).isFalse();
        Board endgame = DotsFamily.RANDOM.generate(4, 4, random);
        int margin = Endgames.margin(endgame);
        assertThat(List.of(margin + "", margin + 2 + "", "many"))
                .map(answer -> Dots.GAME.isPlainlyRight(endgame, answer))
                .containsExactly(true, false, false);
    }

    @Test
    void aBoardFarOutOfReachIsRefused() {
        assertThat(DotsSolver.ALPHA_BETA.refusal(OUT_OF_REACH)).isEmpty();
        assertThatThrownBy(() -> Dots.GAME.solve(empty(6, 6)))
                .isInstanceOf(RefusedException.class)
                .hasMessage("found 84 links at junctions, expected at most 64");
        assertThatThrownBy(() -> Dots.GAME.explain(empty(1000, 1000))).isInstanceOf(RefusedException.class);
    }

    @Test
    void theTimeLimitGivesTheBoundsProved() {
        Dots hurried = Dots.GAME.within(Limits.DEFAULT.withTimeLimit(Duration.ofMillis(50)));
        assertThatThrownBy(() -> hurried.solver("alpha-beta").solve(OUT_OF_REACH))
                .isInstanceOf(OutOfTimeException.class)
                .hasMessage("reached the time limit of 0.05 s, having proved that the margin is between -25 and 25");
    }

    @Test
    void anInterruptStopsEveryThread() {
        List<Thread> helpers = new ArrayList<>();
        Limits limits = Limits.DEFAULT.withThreads(3).withProgress(progress -> {
            Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals("gridgames-search"))
                    .forEach(helpers::add);
            if (!helpers.isEmpty()) {
                Thread.currentThread().interrupt();
            }
        });
        assertThatThrownBy(() -> Dots.GAME.within(limits).solve(OUT_OF_REACH))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(helpers).isNotEmpty().noneMatch(Thread::isAlive);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,9", "5,5", "3,64", "300,257"})
    void aMidgameHasAThirdOfItsEdgesAndNothingToCapture(int rows, int columns) {
        Board board = DotsFamily.MIDGAME.generate(rows, columns, random);
        long edges = empty(rows, columns).undrawnEdges();
        assertThat(edges).isEqualTo(2L * rows * columns + rows + columns);
        assertThat(edges - board.undrawnEdges()).isEqualTo(edges / 3);
        for (int box = 0; box < rows * columns; box++) {
            assertThat(board.undrawnSides(box / columns + 1, box % columns + 1)).isGreaterThan(1);
        }
    }

    private static Board empty(int rows, int columns) {
        return DotsFamily.EMPTY.generate(rows, columns, new SplittableRandom(0));
    }

    private Board drawUntil(Board start, int undrawn) {
        Board board = start;
        while (board.undrawnEdges() > undrawn) {
            List<Edge> edges = board.undrawn();
            board = board.draw(edges.get(random.nextInt(edges.size())));
        }
        return board;
    }

    /** Plays the moves by the rules to the end of the game, and returns the first player's margin. */
    private static int replay(Board start, List<Move> moves) {
        Board board = start;
        boolean first = true;
        for (Move move : moves) {
            assertThat(move).isEqualTo(new Move(move.edge(), first, completed(board, move.edge())));
            first ^= move.boxes() == 0;
            board = board.draw(move.edge());
        }
        assertThat(board.undrawnEdges()).isZero();
        return moves.stream().mapToInt(Move::gain).sum();
    }

    private static int completed(Board board, Edge edge) {
        int row = edge.row() + edge.side().rowStep();
        int column = edge.column() + edge.side().columnStep();
        return (board.undrawnSides(edge.row(), edge.column()) == 1 ? 1 : 0)
                + (board.contains(row, column) && board.undrawnSides(row, column) == 1 ? 1 : 0);
    }
}
