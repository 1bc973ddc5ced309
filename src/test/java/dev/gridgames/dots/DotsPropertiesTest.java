package dev.gridgames.dots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Limits;
import dev.gridgames.Texts;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.Endgame;
import dev.gridgames.dots.endgame.Paths;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DotsPropertiesTest {
    @Provide
    Arbitrary<Board> boards() {
        Arbitrary<Integer> widths = Arbitraries.oneOf(
                Arbitraries.integers().between(1, 24), Arbitraries.of(63, 64, 65, 66, 127, 128, 129, 193, 300));
        return Combinators.combine(
                        Arbitraries.of(EnumSet.complementOf(EnumSet.of(DotsFamily.MIDGAME, DotsFamily.EMPTY))),
                        Arbitraries.integers().between(1, 14),
                        widths,
                        Arbitraries.longs())
                .as((family, rows, columns, seed) -> family.generate(rows, columns, new SplittableRandom(seed)));
    }

    @Property(seed = "1", tries = 1500)
    void theCensusAndTheDecompositionAgreeWithAWalk(@ForAll("boards") Board board) {
        List<Component> walked = new ArrayList<>();
        Paths paths = new Paths(board.edges(), new Clock(Limits.DEFAULT, board));
        for (Paths.Path path; (path = paths.next()) != null; ) {
            walked.add(new Component(path.loop(), path.length()));
        }
        assertThat(Endgame.census(board.edges()))
                .isEqualTo(new Census(
                        walked.stream().mapToInt(Component::length).sum(),
                        count(walked, component -> !component.loop()),
                        count(walked, new Component(false, 1)::equals),
                        count(walked, new Component(false, 2)::equals),
                        count(walked, new Component(false, 3)::equals),
                        count(walked, Component::loop),
                        count(walked, new Component(true, 4)::equals)));
        Components components = Components.of(board);
        assertThat(components.chains()).isEqualTo(lengths(walked, false));
        assertThat(components.loops()).isEqualTo(lengths(walked, true));
    }

    @Property(seed = "2", tries = 300)
    void theSolversAgree(@ForAll("boards") Board board) {
        int margin = Endgames.margin(board);
        for (DotsSolver solver : DotsSolver.values()) {
            if (solver != DotsSolver.EXHAUSTIVE && solver.refusal(board).isEmpty()) {
                assertThat(solver.solve(board)).as(solver.id()).isEqualTo(margin);
            }
        }
    }

    @Property(seed = "3", tries = 300)
    void transposingAndMirroringKeepTheCensus(@ForAll("boards") Board board) {
        int columns = board.columns();
        Board transposed = Endgames.drawn(
                columns,
                board.rows(),
                (row, column) -> Endgames.vertical(board, column, row),
                (row, column) -> Endgames.horizontal(board, column, row));
        Board mirrored = Endgames.drawn(
                board.rows(),
                columns,
                (row, column) -> Endgames.horizontal(board, row, columns - 1 - column),
                (row, column) -> Endgames.vertical(board, row, columns - column));
        assertThat(List.of(Endgame.census(transposed.edges()), Endgame.census(mirrored.edges())))
                .containsOnly(Endgame.census(board.edges()));
    }

    @Property(seed = "4", tries = 300)
    void whatIsWrittenReadsBackInEveryLayout(@ForAll("boards") Board board) {
        String text = Texts.write(Dots.GAME, board);
        String header = text.substring(0, text.indexOf('\n') + 1);
        String rows = text.substring(header.length());
        assertThat(List.of(rows, rows.replace("\n", ""), rows.replaceAll("(\\d)(?=\\d)", "$1,")))
                .allSatisfy(
                        layout -> assertThat(Dots.GAME.parse(header + layout)).isEqualTo(board));
    }

    @Property(seed = "5", tries = 300)
    void bestPlayAddsUpToTheMargin(@ForAll("boards") Board board) {
        DotsExplanation explanation = Dots.GAME.explain(board);
        assertThat(explanation.turns().mapToInt(DotsExplanation.Turn::gain).sum())
                .isEqualTo(Endgames.margin(board));
    }

    private static int count(List<Component> components, Predicate<Component> wanted) {
        return (int) components.stream().filter(wanted).count();
    }

    private static int[] lengths(List<Component> components, boolean loop) {
        return components.stream()
                .filter(component -> component.loop() == loop)
                .mapToInt(Component::length)
                .sorted()
                .toArray();
    }
}
