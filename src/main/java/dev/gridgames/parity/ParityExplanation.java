package dev.gridgames.parity;

import dev.gridgames.Explanation;
import dev.gridgames.Picture;
import dev.gridgames.parity.explain.Reasoning;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Verdict;
import java.util.List;
import java.util.Optional;

/** A grid's odd rows and columns, and the play that evens them or the reason that none wins. */
public final class ParityExplanation implements Explanation {
    private final Verdict verdict;
    private final Reasoning reasoning;

    ParityExplanation(Cells grid, Verdict verdict) {
        this.verdict = verdict;
        this.reasoning = new Reasoning(grid, verdict);
    }

    /** Returns the rows that hold an odd number of coins, in order. */
    public List<Integer> oddRows() {
        return reasoning.oddRows();
    }

    /** Returns the columns that hold an odd number of coins, in order. */
    public List<Integer> oddColumns() {
        return reasoning.oddColumns();
    }

    /** Returns a winning play, if there is one. */
    public Optional<Play> play() {
        return Play.of(verdict);
    }

    /** Returns why the play wins, or why none does. */
    public String reason() {
        return reasoning.reason();
    }

    @Override
    public String text() {
        return reasoning.text();
    }

    @Override
    public Picture picture() {
        return reasoning.picture();
    }
}
