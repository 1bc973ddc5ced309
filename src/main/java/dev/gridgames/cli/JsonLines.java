package dev.gridgames.cli;

import com.google.gson.JsonPrimitive;
import dev.gridgames.Output;
import dev.gridgames.Position;
import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Analysis.EdgeMargin;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Side;
import dev.gridgames.parity.Play;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The lines of {@code solve --json} for one file. The file's name is the only text that needs quoting. The rest is
 * numbers between fixed words, which a JSON writer would take several times as long to print as to solve.
 */
final class JsonLines {
    private final Terminal terminal;
    private final Output output;
    private final Output opening = new Output();
    private final Map<Side, String> sides = new EnumMap<>(Side.class);
    private long number;

    JsonLines(String file, Terminal terminal) {
        this.terminal = terminal;
        this.output = terminal.output;
        opening.text("{\"file\":" + new JsonPrimitive(file) + ",\"case\":");
        for (Side side : Side.values()) {
            sides.put(side, "\"side\":\"" + side.id() + "\"");
        }
    }

    /** Prints a board's line. Every search is done first, so that one that runs out of time leaves no half line. */
    void print(Position board, int margin, Analysis analysis, boolean allEdges) {
        Optional<Edge> best = analysis.bestEdge();
        List<EdgeMargin> edges = allEdges ? analysis.edges() : null;
        synchronized (terminal) {
            open(board).ascii("\"margin\":").number(margin);
            if (best.isPresent()) {
                output.ascii(",\"bestEdge\":");
                open(best.get()).ascii("}");
            }
            if (edges != null) {
                print(edges);
            }
            output.ascii("}\n");
        }
    }

    /** Prints a grid's line, with its winning play if it has one. */
    void print(Position grid, @Nullable Play play) {
        synchronized (terminal) {
            open(grid);
            if (play == null) {
                output.ascii("\"wins\":false}\n");
                return;
            }
            output.ascii("\"wins\":true,\"subgrid\":{\"top\":")
                    .number(play.subgrid().top());
            output.ascii(",\"left\":").number(play.subgrid().left());
            output.ascii(",\"bottom\":").number(play.subgrid().bottom());
            output.ascii(",\"right\":").number(play.subgrid().right());
            output.ascii("},\"pivot\":{\"row\":").number(play.pivot().row());
            output.ascii(",\"column\":").number(play.pivot().column());
            output.ascii("},\"cut\":{\"horizontal\":").ascii(play.cut().horizontal() ? "true" : "false");
            output.ascii(",\"after\":").number(play.cut().after()).ascii("}}\n");
        }
    }

    private void print(List<EdgeMargin> edges) {
        output.ascii(",\"edges\":[");
        String comma = "";
        for (EdgeMargin each : edges) {
            output.ascii(comma);
            open(each.edge()).ascii(",\"margin\":").number(each.margin(), '}');
            comma = ",";
            terminal.flushIfFull();
        }
        output.ascii("]");
    }

    private Output open(Position position) {
        output.text(opening).number(++number);
        return output.ascii(",\"rows\":")
                .number(position.rows())
                .ascii(",\"columns\":")
                .number(position.columns(), ',');
    }

    private Output open(Edge edge) {
        output.ascii("{\"row\":").number(edge.row()).ascii(",\"column\":").number(edge.column(), ',');
        return output.ascii(Objects.requireNonNull(sides.get(edge.side())));
    }
}
