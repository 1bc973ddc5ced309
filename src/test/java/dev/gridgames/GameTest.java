package dev.gridgames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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
    @ParameterizedTest
    @MethodSource("games")
    <P extends Position> void aSeedAlwaysGivesTheStoredCases(Game<P, ?> game) throws IOException {
        String stored = Files.readString(Path.of("src/test/resources/families", game.id() + ".in"));
        for (String section : stored.substring("# ".length()).split("(?m)^# ", -1)) {
            String[] familyAndCases = section.split("\n", 2);
            assertThat(game.family(familyAndCases[0])
                            .positions(6, 70, 5)
                            .limit(2)
                            .map(position -> Texts.write(game, position))
                            .collect(Collectors.joining()))
                    .as(familyAndCases[0])
                    .isEqualTo(familyAndCases[1]);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    <P extends Position> void aParallelStreamMakesOnlyThePositionsThatItKeeps(Game<P, ?> game) {
        Family<P> random = game.family("random");
        AtomicInteger made = new AtomicInteger();
        Family<P> counting = new Family<>() {
            @Override
            public String name() {
                return random.name();
            }

            @Override
            public String description() {
                return random.description();
            }

            @Override
            public P generate(int rows, int columns, RandomGenerator generator) {
                made.incrementAndGet();
                return random.generate(rows, columns, generator);
            }
        };
        assertThat(counting.positions(9, 9, 1).limit(4).parallel().toList())
                .isEqualTo(random.positions(9, 9, 1).limit(4).toList());
        assertThat(made).hasValue(4);
    }

    @Test
    void aCaptionStaysText() {
        assertThat(Picture.caption("a<b&c").svg()).contains("a&lt;b&amp;c");
    }

    static List<Game<?, ?>> games() {
        return List.of(Dots.GAME, Parity.GAME);
    }
}
