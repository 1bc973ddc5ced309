package dev.gridgames.dots;

import dev.gridgames.Family;
import dev.gridgames.Position;
import dev.gridgames.dots.generate.Colouring;
import dev.gridgames.dots.generate.Midgame;
import java.util.random.RandomGenerator;

/** The generated boards: endgames, but for the last two. Every family has boards of every size. */
public enum DotsFamily implements Family<Board> {
    MOST_STATES("The board has as many chains and loops as fit, which gives a search the most states."),
    CONTESTED("Many long chains lie among loops of four and six, so it is in doubt who gains by keeping control."),
    MANY_LENGTHS("The chains and loops differ in length, which makes the memos' keys as wide as they get."),
    SNAKE("One chain winds through the whole board, so finding it is all the work."),
    NESTED("Loops lie inside loops, so there are few of them but each is long."),
    RANDOM("The chains and loops bend often, in no pattern that a processor can predict."),
    MIDGAME("A third of the edges are drawn, by random play that gives no box its third side."),
    EMPTY("No edge is drawn, which makes this the hardest board of its size to search.");

    private final String description;

    DotsFamily(String description) {
        this.description = description;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public Board generate(int rows, int columns, RandomGenerator random) {
        Position.requireSize(rows, columns);
        long[] words = switch (this) {
            case MOST_STATES -> new Colouring(rows, columns).mostStates().words();
            case CONTESTED -> new Colouring(rows, columns).contested(random).words();
            case MANY_LENGTHS ->
                new Colouring(rows, columns).manyLengths(random).words();
            case SNAKE -> new Colouring(rows, columns).snake(random).words();
            case NESTED -> new Colouring(rows, columns).nested(random).words();
            case RANDOM -> new Colouring(rows, columns).random(random).words();
            case MIDGAME -> new Midgame(rows, columns).play(random).words();
            case EMPTY -> new Midgame(rows, columns).words();
        };
        return new Board(rows, columns, words);
    }
}
