package dev.gridgames.dots.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsFamily;
import dev.gridgames.dots.Edge;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class BestOpeningTest {
    private static final int[] WIDTHS = {1, 2, 3, 4, 5, 6, 8, 12, 63, 64, 65, 129};
    private static final List<DotsFamily> FAMILIES =
            List.of(DotsFamily.RANDOM, DotsFamily.CONTESTED, DotsFamily.MANY_LENGTHS, DotsFamily.NESTED);

    @Test
    void itsEdgeKeepsTheMargin() {
        SplittableRandom random = new SplittableRandom(1);
        for (int tried = 0; tried < 2000; tried++) {
            Board board = FAMILIES.get(tried % FAMILIES.size())
                    .generate(random.nextInt(1, 9), WIDTHS[random.nextInt(WIDTHS.length)], random);
            Edge edge = Dots.GAME.bestEdge(board).orElse(null);
            assertThat(edge == null).isEqualTo(board.undrawnEdges() == 0);
            if (edge != null) {
                assertThat(edge).isEqualTo(board.usualName(edge));
                Analysis afterwards = Dots.GAME.analyse(board.draw(edge));
                assertThat(-afterwards.margin()).as("%s on %s", edge, board).isEqualTo(Dots.GAME.solve(board));
            }
        }
    }
}
