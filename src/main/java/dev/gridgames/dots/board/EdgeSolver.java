package dev.gridgames.dots.board;

import dev.gridgames.Limits;
import dev.gridgames.Solver;

/** A {@link Solver} that reads a board's bits, and is told its limits with each board. */
public interface EdgeSolver {
    Integer solve(Edges board, Limits limits);

    void admit(Edges board);

    Solver.About about();
}
