package dev.gridgames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsFamily;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void arraysAndTextGiveTheSamePosition() {
        assertThat(Board.of(new boolean[][] {{false, true}, {true, true}}, new boolean[][] {{true, false, false}}))
                .isEqualTo(Dots.GAME.parse("1 2\n01\n11\n100"));
        assertThat(Grid.of(new int[][] {{7, 0}, {12, 1}})).isEqualTo(Parity.GAME.parse("2 2\n1 0\n0 1"));
    }

    @Test
    void misshapenArraysAreRefused() {
        assertThatThrownBy(() -> Grid.of(new int[][] {{1, 2}, {3}})).hasMessageContaining("1 cells in row 2");
        assertThatThrownBy(() -> Grid.of(new int[][] {{1, 2, -3}})).hasMessageContaining("-3 coins");
        assertThatThrownBy(() -> Grid.of(new int[0][])).hasMessageContaining("size of 0");
        assertThatThrownBy(() -> Board.of(new boolean[2][2], new boolean[1][2])).hasMessageContaining("expected 3");
        assertThatThrownBy(() -> Board.of(new boolean[1][2], new boolean[1][3])).hasMessageContaining("expected 2");
    }

    @Test
    void parseTakesOneCase() {
        assertThatThrownBy(() -> Parity.GAME.parse("1 3\n1 1 1\n1 3\n0 0 0"))
                .hasMessageStartingWith("text:3: found a second case");
    }

    @Test
    void anUnknownNameListsTheKnownOnes() {
        assertThatThrownBy(() -> Dots.GAME.solver("magic")).hasMessageContaining("closed-form");
    }

    /** Saved runs compare only while the workloads stay the same, on every JDK. */
    @Test
    void aSeedAlwaysGivesTheSameBytes() {
        List<Family<Board>> dots = Dots.GAME.families();
        int endgames = dots.indexOf(DotsFamily.MIDGAME);
        assertThat(text(Dots.GAME, dots.subList(0, endgames)).hashCode()).isEqualTo(-1023870762);
        assertThat(text(Dots.GAME, dots.subList(endgames, dots.size())).hashCode())
                .isEqualTo(1949395392);
        assertThat(text(Parity.GAME, Parity.GAME.families()).hashCode()).isEqualTo(142170940);
    }

    @Test
    void aCaptionStaysText() {
        assertThat(Picture.caption("a<b&c").svg()).contains("a&lt;b&amp;c");
    }

    private static <P extends Position> String text(Game<P, ?> game, List<Family<P>> families) {
        return families.stream()
                .flatMap(family -> family.positions(11, 70, 5).limit(2))
                .map(position -> Texts.write(game, position))
                .collect(Collectors.joining());
    }
}
