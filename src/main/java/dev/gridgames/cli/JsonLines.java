package dev.gridgames.cli;

import com.google.gson.JsonPrimitive;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Output;
import dev.gridgames.Position;
import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Analysis.EdgeMargin;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsSolver;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Side;
import dev.gridgames.parity.Play;
import dev.gridgames.parity.Subgrid;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The lines of {@code solve --json} for one file. The file's name is the only text that needs quoting. The rest is
 * numbers between fixed words, which a JSON writer would take several times as long to print as to solve.
 */
final class JsonLines implements Consumer<Output> {
    private static final Map<Side, String> SIDES = new EnumMap<>(Side.class);

    static {
        for (Side side : Side.values()) {
            SIDES.put(side, "\"side\":\"" + side.id() + "\"");
        }
    }

    private final Terminal terminal;
    private final Output opening = new Output();
    private final Output line = new Output();
    private long number;

    JsonLines(String file, Terminal terminal) {
        this.terminal = terminal;
        opening.text("{\"file\":" + new JsonPrimitive(file) + ",\"case\":");
    }

    /** Prints the next case's line, and no part of it if a search runs out of time. */
    <P extends Position, A> void print(
            Game<P, A> game, @Nullable NamedSolver<P, A> solver, P position, boolean allEdges) {
        line.clear();
        describe(game, solver, position, allEdges, line);
        accept(line);
    }

    /** Prints the next cases' lines from their descriptions. */
    @Override
    public void accept(Output descriptions) {
        synchronized (terminal) {
            for (int at = 0; at < descriptions.size(); ) {
                at = terminal.output.text(opening).number(++number, ',').line(descriptions, at);
                terminal.flushIfFull();
            }
        }
    }

    /** Solves a case, and adds all of its line that follows its number. Any thread may call this. */
    static <P extends Position, A> void describe(
            Game<P, A> game, @Nullable NamedSolver<P, A> solver, P position, boolean allEdges, Output output) {
        output.ascii("\"rows\":").number(position.rows()).ascii(",\"columns\":").number(position.columns(), ',');
        if (game instanceof Dots dots) {
            // One analysis gives the margin and the edges, so that they share a table and a time limit.
            Integer given = solver == null || solver.name().equals(DotsSolver.ALPHA_BETA.name())
                    ? null
                    : (Integer) solver.solve(position);
            Analysis analysis = dots.analyse((Board) position);
            output.ascii("\"margin\":").number(given != null ? given : analysis.margin());
            describe(analysis, allEdges, output);
        } else {
            Optional<?> play = (Optional<?>) (solver == null ? game.solve(position) : solver.solve(position));
            describe((Play) play.orElse(null), output);
        }
        output.ascii("}\n");
    }

    private static void describe(Analysis analysis, boolean allEdges, Output output) {
        Optional<Edge> best = analysis.bestEdge();
        if (best.isPresent()) {
            open(best.get(), output.ascii(",\"bestEdge\":")).ascii("}");
        }
        if (allEdges) {
            output.ascii(",\"edges\":[");
            String comma = "";
            for (EdgeMargin each : analysis.edges()) {
                open(each.edge(), output.ascii(comma)).ascii(",\"margin\":").number(each.margin(), '}');
                comma = ",";
            }
            output.ascii("]");
        }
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
