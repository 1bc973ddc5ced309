package dev.gridgames.dots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Texts;
import dev.gridgames.dots.DotsExplanation.Opening;
import dev.gridgames.dots.DotsExplanation.Turn;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DotsExplanationTest {
    @Test
    void onEverySmallEndgameTheBestEdgeKeepsTheMarginAndTheTurnsAddUp() {
        for (Board board : Endgames.everyUpTo3x3()) {
            DotsExplanation explanation = Dots.GAME.explain(board);
            int margin = DotsSolver.EXHAUSTIVE.solve(board);
            assertThat(explanation.turns().mapToInt(Turn::gain).sum()).isEqualTo(margin);
            assertThat(explanation.openings().stream()
                            .mapToInt(Opening::margin)
                            .max()
                            .orElse(0))
                    .isEqualTo(margin);
            // No edge of an endgame completes a box, so the turn passes.
            assertThat(explanation
                            .bestEdge()
                            .map(edge -> -DotsSolver.EXHAUSTIVE.solve(board.draw(edge)))
                            .orElse(0))
                    .isEqualTo(margin);
            assertThat(explanation.bestEdge().isPresent()).isEqualTo(board.undrawnEdges() > 0);
        }
    }

    @Test
    void outsideAnEndgameTheBestEdgeMayTakeABox() {
        Board board = Dots.GAME.parse("1 2\n10\n10\n101");
        assertThat(Dots.GAME.bestEdge(board)).contains(new Edge(1, 2, Side.LEFT));
        assertThat(Dots.GAME.check(board, "0")).isEmpty();
    }

    @Test
    void theFirstSampleIsExplainedInFull() {
        Board board =
                Texts.readAll(Dots.GAME, Texts.caseFile("dots-samples.in")).get(0);
        assertThat(Dots.GAME.explain(board).text()).isEqualTo("""
                3x3 board. Boxes left: 9. Chains: 3. Loops: 0.
                Margin: -5 for the player to move (first).
                Best edge: the top edge of the box at row 1, column 3.

                          1     2     3
                       + -7  + -7  + -5* +
                  1    |  B -7  B  |  A -5*
                       +-----+-----+-----+
                  2    |  C -7  C -7  C -7
                       + -7  +-----+-----+
                  3    |  C -7  C -7  C  |
                       +-----+-----+ -7  +
                  A number on an edge is the margin for drawing it, and * marks the best.
                  A letter names a chain or a loop.

                Margin of each opening:
                  A        1-chain        -5  best
                  B        2-chain        -7
                  C        6-chain        -7

                Best play, with the margin so far:
                    -1  first opens A (1-chain); second takes 1 and must open next
                     1  second opens B (2-chain); first takes 2 and must open next
                    -5  first opens C (6-chain); second takes 6 and the game ends
                """);
    }

    @Test
    void aParallelStreamGivesTheSameList() {
        DotsExplanation endgame = Dots.GAME.explain(DotsFamily.RANDOM.generate(200, 200, new SplittableRandom(1)));
        assertThat(endgame.turns().parallel().toList())
                .isEqualTo(endgame.turns().toList());
        DotsExplanation small = Dots.GAME.explain(DotsFamily.RANDOM.generate(9, 9, new SplittableRandom(1)));
        assertThat(small.line().parallel().toList()).isEqualTo(small.line().toList());
    }

    @Test
    void aLargeBoardGetsASummary() {
        DotsExplanation explanation = Dots.GAME.explain(DotsFamily.RANDOM.generate(500, 500, new SplittableRandom(1)));
        assertThat(explanation.text().lines()).hasSizeLessThan(100);
        assertThat(explanation.picture().svg()).contains("too large").hasSizeLessThan(2000);
    }
}
