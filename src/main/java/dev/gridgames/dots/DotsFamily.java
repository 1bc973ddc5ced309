package dev.gridgames.dots;

import dev.gridgames.Family;
import dev.gridgames.Position;
import java.util.random.RandomGenerator;

/** The generated endgames. Every family has boards of every size. */
public enum DotsFamily implements Family<Board> {
    MOST_STATES("As many chains and loops as fit, so the searches have the most states. One board for each size."),
    CONTESTED("Many long chains with 4- and 6-loops, where control is in doubt and the order of play matters."),
    MANY_LENGTHS("Chains and loops that differ in length, which makes the widest memo keys."),
    SNAKE("One chain through the whole board: nothing to search, so finding the chain is all the work."),
    NESTED("Loops inside loops: few states, and the most strands open at once."),
    RANDOM("Dots coloured at random: the most turns to follow, in no pattern that a processor can predict.");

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
        Colouring dots = new Colouring(rows, columns);
        switch (this) {
            case MOST_STATES -> dots.mostStates();
            case CONTESTED -> dots.contested(random);
            case MANY_LENGTHS -> dots.manyLengths(random);
            case SNAKE -> dots.snake(random);
            case NESTED -> dots.nested(random);
            case RANDOM -> dots.random(random);
        }
        return dots.toBoard();
    }
}
