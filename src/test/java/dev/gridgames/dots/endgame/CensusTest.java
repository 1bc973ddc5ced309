package dev.gridgames.dots.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Components;
import dev.gridgames.dots.DotsFamily;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Endgames;
import dev.gridgames.dots.Side;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each width packs its rows differently, so these tests take every one, with heights that span several bands. */
class CensusTest {
    private static final int WIDEST = NarrowCensus.MAX_COLUMNS + 2;

    @Test
    void countsWhatTheDecompositionMeasures() {
        SplittableRandom random = new SplittableRandom(1);
        for (int columns = 1; columns <= WIDEST; columns++) {
            for (int rows = 1; rows <= 3 * Long.SIZE / (columns + 1) + 1; rows++) {
                for (DotsFamily family : List.of(DotsFamily.RANDOM, DotsFamily.CONTESTED, DotsFamily.NESTED)) {
                    Board board = family.generate(rows, columns, random);
                    assertThat(Endgame.census(Endgames.edges(board)))
                            .as("%s", board)
                            .isEqualTo(measured(board));
                }
            }
        }
    }

    @Test
    void noticesOneMoreDrawnEdgeAnywhere() {
        SplittableRandom random = new SplittableRandom(2);
        for (int columns = 1; columns <= WIDEST; columns++) {
            Board board = DotsFamily.RANDOM.generate(2 * Long.SIZE / (columns + 1) + 1, columns, random);
            for (int box = 0; box < board.rows() * columns; box++) {
                for (Side side : Side.values()) {
                    Edge edge = new Edge(box / columns + 1, box % columns + 1, side);
                    if (!board.isDrawn(edge)) {
                        assertThat(Endgame.tryCensus(Endgames.edges(board.draw(edge))))
                                .isNull();
                    }
                }
            }
        }
    }

    private static Census measured(Board board) {
        Components lengths = Components.of(board);
        int[] chains = lengths.chains();
        int[] loops = lengths.loops();
        return new Census(
                IntStream.of(chains).sum() + IntStream.of(loops).sum(),
                chains.length,
                count(chains, 1),
                count(chains, 2),
                count(chains, 3),
                loops.length,
                count(loops, 4));
    }

    private static int count(int[] lengths, int wanted) {
        return (int) Arrays.stream(lengths).filter(length -> length == wanted).count();
    }
}
