package dev.gridgames.dots.explain;

import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Walker;
import dev.gridgames.dots.endgame.Endgame;
import dev.gridgames.dots.endgame.Paths;
import dev.gridgames.dots.endgame.Paths.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Letters an endgame's components from A: chains, then loops, each shortest first. */
public final class Lettering {
    private Lettering() {}

    /** One box, with the letters of its component. */
    record Lettered(int row, int column, String label, boolean loop) {}

    /** Returns every box that is left, or nothing for a board that is no endgame. The board must be small. */
    static List<Lettered> of(Edges board) {
        if (!Endgame.holds(board)) {
            return List.of();
        }
        Clock clock = Clock.untimed();
        Paths finder = new Paths(board, clock);
        List<Path> paths = new ArrayList<>();
        for (Path path; (path = finder.next()) != null; ) {
            paths.add(path);
        }
        paths.sort(Comparator.comparing(Path::loop).thenComparingInt(Path::length));
        List<Lettered> boxes = new ArrayList<>();
        Walker walker = new Walker(board.copy(), clock);
        for (int index = 0; index < paths.size(); index++) {
            Path path = paths.get(index);
            String label = label(index);
            walker.walk(path.first(), path.into(), new Walker.Visitor() {
                @Override
                public boolean enters(int edge, int box) {
                    return box != Edges.OUTSIDE
                            && boxes.add(new Lettered(board.row(box), board.column(box), label, path.loop()));
                }
            });
        }
        return boxes;
    }

    /** Returns A to Z, then AA, AB and so on. */
    public static String label(int index) {
        return (index < 26 ? "" : label(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
