package dev.gridgames.dots;

import dev.gridgames.Cases;
import dev.gridgames.Family;
import dev.gridgames.Game;
import dev.gridgames.Limits;
import dev.gridgames.Named;
import dev.gridgames.NamedSolver;
import dev.gridgames.Output;
import dev.gridgames.Solver;
import dev.gridgames.bits.Bits;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.text.CaseReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Dots and Boxes. The answer is the margin: the mover's boxes to come, less the opponent's. */
public final class Dots implements Game<Board, Integer> {
    /** The game, under the {@linkplain Limits#DEFAULT default limits}. */
    public static final Dots GAME = new Dots(Limits.DEFAULT);

    private final Limits limits;
    private final List<NamedSolver<Board, Integer>> solvers;
    private final NamedSolver<Board, Integer> forEndgames;
    private final NamedSolver<Board, Integer> forAnyBoard;

    private Dots(Limits limits) {
        List<DotsSolver> listed = List.of(DotsSolver.values());
        List<NamedSolver<Board, Integer>> limited = new ArrayList<>();
        for (DotsSolver solver : listed) {
            limited.add(limits.equals(Limits.DEFAULT) ? solver : new Limited(solver, limits));
        }
        this.limits = limits;
        this.solvers = List.copyOf(limited);
        this.forEndgames = solvers.get(listed.indexOf(DotsSolver.CLOSED_FORM));
        this.forAnyBoard = solvers.get(listed.indexOf(DotsSolver.ALPHA_BETA));
    }

    /** A listed solver that is given other limits. A record's {@code equals} would slow the command line's start. */
    private static final class Limited implements NamedSolver<Board, Integer> {
        private final DotsSolver listed;
        private final Limits limits;

        Limited(DotsSolver listed, Limits limits) {
            this.listed = listed;
            this.limits = limits;
        }

        @Override
        public String name() {
            return listed.name();
        }

        @Override
        public Solver<Board, Integer> implementation() {
            return listed.implementation();
        }

        @Override
        public Integer solve(Board board) {
            return solve(board, limits);
        }
    }

    /** Returns the game with other limits on all its long work, whether by its own methods or by its solvers. */
    @Override
    public Dots within(Limits limits) {
        return new Dots(limits);
    }

    @Override
    public String id() {
        return "dots";
    }

    @Override
    public List<NamedSolver<Board, Integer>> solvers() {
        return solvers;
    }

    /** Returns the solver that {@link #solve} uses for endgames. */
    @Override
    public NamedSolver<Board, Integer> defaultSolver() {
        return forEndgames;
    }

    @Override
    public Optional<String> whenDefault(Named solver) {
        if (solver.equals(forAnyBoard)) {
            return Optional.of("default for other boards");
        }
        return solver.equals(defaultSolver()) ? Optional.of("default for endgames") : Optional.empty();
    }

    @Override
    public boolean needsSearch(Board board) {
        return board.edges().hasJunction();
    }

    /** Solves an endgame by the closed form, and any other board as {@code alpha-beta} does. */
    @Override
    public Integer solve(Board board) {
        return forAnyBoard.solve(board);
    }

    @Override
    public List<Family<Board>> families() {
        return List.of(DotsFamily.values());
    }

    @Override
    public Cases<Board> read(InputStream text, String source) {
        return new CaseReader<>(new BoardFormat(), text, source);
    }

    @Override
    public void write(Board board, OutputStream text) throws IOException {
        int rows = board.rows();
        int columns = board.columns();
        text.write((rows + " " + columns + "\n").getBytes(StandardCharsets.US_ASCII));
        Edges edges = board.edges();
        Bits.write(text, edges.words(), 0, edges.stride(), rows + 1, columns, '0', false);
        Bits.write(text, edges.words(), edges.verticals(), edges.stride(), rows, columns + 1, '0', false);
    }

    @Override
    public void print(Integer margin, Output output) {
        output.number(margin, '\n');
    }

    /**
     * Returns an edge that keeps the margin, or nothing if every edge is drawn.
     *
     * @throws dev.gridgames.RefusedException if the board is far out of the search's reach
     */
    public Optional<Edge> bestEdge(Board board) {
        return analyse(board).bestEdge();
    }

    /**
     * Starts an analysis: the margin, the best edge and the margin of every edge, under one time limit.
     *
     * @throws dev.gridgames.RefusedException if the board is far out of the search's reach
     */
    public Analysis analyse(Board board) {
        return new BoardAnalysis(board, AlphaBeta.analyse(board, limits));
    }

    /**
     * Returns the number of states that the searches visit: (chains + 1) x (loops + 1).
     *
     * @throws dev.gridgames.RefusedException if the board is no endgame
     */
    public long searchStates(Board board) {
        return Components.of(board).states();
    }

    @Override
    public Optional<String> check(Board board, String answer) {
        return check(solve(board), answer);
    }

    @Override
    public boolean isPlainlyRight(Board board, String answer) {
        Integer margin = ClosedForm.tryMargin(board);
        return margin != null && check(margin, answer).isEmpty();
    }

    private static Optional<String> check(int margin, String answer) {
        try {
            int claimed = Integer.parseInt(answer.strip());
            return claimed == margin
                    ? Optional.empty()
                    : Optional.of("wrong margin: found " + claimed + ", expected " + margin);
        } catch (NumberFormatException notANumber) {
            return Optional.of("found something other than one whole number, expected the margin " + margin);
        }
    }

    @Override
    public DotsExplanation explain(Board board) {
        return new DotsExplanation(board, limits);
    }
}
