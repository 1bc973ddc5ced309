package dev.gridgames.dots;

import dev.gridgames.Cases;
import dev.gridgames.Family;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.bits.Bits;
import dev.gridgames.text.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Dots and Boxes endgames. The answer is the margin: the mover's boxes to come, less the opponent's. */
public final class Dots implements Game<Board, Integer> {
    /** The game. */
    public static final Dots GAME = new Dots();

    private Dots() {}

    @Override
    public String id() {
        return "dots";
    }

    @Override
    public List<NamedSolver<Board, Integer>> solvers() {
        return List.of(DotsSolver.values());
    }

    @Override
    public NamedSolver<Board, Integer> defaultSolver() {
        return DotsSolver.CLOSED_FORM;
    }

    @Override
    public List<Family<Board>> families() {
        return List.of(DotsFamily.values());
    }

    @Override
    public Cases<Board> read(InputStream text, String source) {
        return new BoardReader(new Lines(text, source));
    }

    @Override
    public void write(Board board, OutputStream text) throws IOException {
        int rows = board.rows();
        int columns = board.columns();
        text.write((rows + " " + columns + "\n").getBytes(StandardCharsets.US_ASCII));
        Bits.write(text, board.words, 0, board.stride, rows + 1, columns, '0', false);
        Bits.write(text, board.words, board.verticals, board.stride, rows, columns + 1, '0', false);
    }

    @Override
    public String format(Integer margin) {
        return margin.toString();
    }

    @Override
    public Map<String, Object> details(Board board, Integer margin) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("margin", margin);
        bestEdge(board).ifPresent(edge -> {
            Map<String, Object> place = new LinkedHashMap<>();
            place.put("row", edge.row());
            place.put("column", edge.column());
            place.put("side", edge.side().id());
            fields.put("bestEdge", place);
        });
        return fields;
    }

    /**
     * Returns an edge that keeps the margin, or nothing if every edge is drawn.
     *
     * @throws dev.gridgames.RefusedException if the board is no endgame and is beyond {@code exhaustive}
     */
    public Optional<Edge> bestEdge(Board board) {
        return Endgame.holds(board) ? explain(board).bestEdge() : new EdgeMinimax().bestEdge(board);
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
        boolean onlyRulesApply =
                !Endgame.holds(board) && DotsSolver.EXHAUSTIVE.refusal(board).isEmpty();
        int margin = onlyRulesApply ? DotsSolver.EXHAUSTIVE.solve(board) : solve(board);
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
        return new DotsExplanation(board);
    }
}
