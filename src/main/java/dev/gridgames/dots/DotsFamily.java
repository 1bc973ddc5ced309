package dev.gridgames.dots;

import dev.gridgames.Family;
import dev.gridgames.Position;
import java.util.random.RandomGenerator;

/** The generated boards: endgames, but for the last two. Every family has boards of every size. */
public enum DotsFamily implements Family<Board> {
    MOST_STATES("As many chains and loops as fit, so the searches have the most states. One board for each size."),
    CONTESTED("Many long chains with 4- and 6-loops, where control is in doubt and the order of play matters."),
    MANY_LENGTHS("Chains and loops that differ in length, which makes the widest memo keys."),
    SNAKE("One chain through the whole board: nothing to search, so finding the chain is all the work."),
    NESTED("Loops inside loops: few states, and the most strands open at once."),
    RANDOM("Dots coloured at random: the most turns to follow, in no pattern that a processor can predict."),
    MIDGAME("Random play that gives no box its third side, until a third of the edges are drawn. No endgame."),
    EMPTY("No edge drawn: the hardest board of its size to search. One board for each size.");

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
        return switch (this) {
            case MOST_STATES -> new Colouring(rows, columns).mostStates().toBoard();
            case CONTESTED -> new Colouring(rows, columns).contested(random).toBoard();
            case MANY_LENGTHS ->
                new Colouring(rows, columns).manyLengths(random).toBoard();
            case SNAKE -> new Colouring(rows, columns).snake(random).toBoard();
            case NESTED -> new Colouring(rows, columns).nested(random).toBoard();
            case RANDOM -> new Colouring(rows, columns).random(random).toBoard();
            case MIDGAME -> new Midgame(rows, columns).play(random).toBoard();
            case EMPTY -> new Midgame(rows, columns).toBoard();
        };
    }
}
