package dev.gridgames.cli;

import com.google.gson.stream.JsonWriter;
import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.OutOfTimeException;
import dev.gridgames.Output;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Analysis.EdgeMargin;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Side;
import dev.gridgames.parity.Play;
import dev.gridgames.parity.Subgrid;
import java.io.IOException;
import java.io.StringWriter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The lines of {@code solve --json} for one file. The file's name is the only text that needs quoting. The rest is
 * numbers between fixed words, which a JSON writer would take several times as long to print as to solve.
 *
 * @param <P> the position
 * @param <A> the answer
 */
final class JsonLines<P extends Position, A> {
    private static final Map<Side, String> SIDES = new EnumMap<>(Side.class);

    /** A longer line goes out in pieces. */
    private static final int PIECE_BYTES = 1 << 16;

    static {
        for (Side side : Side.values()) {
            SIDES.put(side, "\"side\":\"" + side.id() + "\"");
        }
    }

    private final Game<P, A> game;
    private final @Nullable NamedSolver<P, A> solver;
    private final boolean solvesAsTheGame;
    private final Output opening = new Output();
    private final Output line = new Output();

    JsonLines(Game<P, A> game, @Nullable NamedSolver<P, A> solver, String file) throws IOException {
        this.game = game;
        this.solver = solver;
        this.solvesAsTheGame = solver == null || game.whenDefault(solver).isPresent();
        StringWriter quoted = new StringWriter();
        new JsonWriter(quoted).value(file);
        opening.text("{\"file\":" + quoted + ",\"case\":");
    }

    /** Prints a case's line, and no part of it if the case is refused or runs out of time. */
    void print(long number, P position, boolean allEdges, Terminal terminal) {
        String comma = "";
        for (EdgeMargin each : open(number, position, allEdges, line)) {
            open(each.edge(), line.ascii(comma)).ascii(",\"margin\":").number(each.margin(), '}');
            comma = ",";
            if (line.size() >= PIECE_BYTES) {
                terminal.accept(line);
                line.clear();
            }
        }
        terminal.accept(line.ascii(allEdges ? "]}\n" : "}\n"));
        line.clear();
    }

    /** Returns a printer of the cases that need no search, which numbers them from {@code first} on. */
    Cases.Printer<P> printer(long first) {
        return new Cases.Printer<>() {
            private long number = first;

            @Override
            public boolean tryPrint(P position, Output output) {
                try {
                    if (!game.needsSearch(position)) {
                        open(number++, position, false, output);
                        output.ascii("}\n");
                        return true;
                    }
                } catch (RefusedException | OutOfTimeException metAgainInTurn) {
                    // Only the main thread knows where the case is.
                }
                return false;
            }

            @Override
            public Cases.Printer<P> from(long next) {
                return printer(next);
            }
        };
    }

    /** Solves a case, and only then adds its line as far as the list of edges. Returns the edges for that list. */
    private List<EdgeMargin> open(long number, P position, boolean allEdges, Output output) {
        if (!(game instanceof Dots dots)) {
            Optional<?> play = (Optional<?>) (solver == null ? game.solve(position) : solver.solve(position));
            describe((Play) play.orElse(null), begin(number, position, output));
            return List.of();
        }
        if (solver != null && solvesAsTheGame) {
            solver.admit(position);
        }
        // One analysis gives the margin and the edges, so that they share a table and a time limit.
        Integer given = solver == null || solvesAsTheGame ? null : (Integer) solver.solve(position);
        Analysis analysis = dots.analyse((Board) position);
        int margin = given != null ? given : analysis.margin();
        Optional<Edge> best = analysis.bestEdge();
        List<EdgeMargin> edges = allEdges ? analysis.edges() : List.of();
        begin(number, position, output).ascii("\"margin\":").number(margin);
        if (best.isPresent()) {
            open(best.get(), output.ascii(",\"bestEdge\":")).ascii("}");
        }
        output.ascii(allEdges ? ",\"edges\":[" : "");
        return edges;
    }

    private Output begin(long number, P position, Output output) {
        output.text(opening).number(number, ',').ascii("\"rows\":").number(position.rows());
        return output.ascii(",\"columns\":").number(position.columns(), ',');
    }

    private static void describe(@Nullable Play play, Output output) {
        if (play == null) {
            output.ascii("\"wins\":false");
            return;
        }
        Subgrid subgrid = play.subgrid();
        output.ascii("\"wins\":true,\"subgrid\":{\"top\":").number(subgrid.top());
        output.ascii(",\"left\":").number(subgrid.left());
        output.ascii(",\"bottom\":").number(subgrid.bottom());
        output.ascii(",\"right\":").number(subgrid.right());
        output.ascii("},\"pivot\":{\"row\":").number(play.pivot().row());
        output.ascii(",\"column\":").number(play.pivot().column());
        output.ascii("},\"cut\":{\"horizontal\":").ascii(play.cut().horizontal() ? "true" : "false");
        output.ascii(",\"after\":").number(play.cut().after(), '}');
    }

    private static Output open(Edge edge, Output output) {
        output.ascii("{\"row\":").number(edge.row()).ascii(",\"column\":").number(edge.column(), ',');
        return output.ascii(Objects.requireNonNull(SIDES.get(edge.side())));
    }
}
