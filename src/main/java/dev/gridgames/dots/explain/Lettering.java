package dev.gridgames.dots.explain;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Component;
import dev.gridgames.dots.Endgame;
import dev.gridgames.dots.search.Tracer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An endgame's components in the order of their letters, each with its boxes. */
public final class Lettering {
    private Lettering() {}

    /** A component and its boxes in the order of a walk, each as its index in reading order. */
    public record Placed(Component component, IntArrayList boxes) {}

    /** Returns nothing for a board that is no endgame. */
    public static List<Placed> of(Board board) {
        if (!Endgame.holds(board)) {
            return List.of();
        }
        List<Placed> placed = new ArrayList<>();
        IntArrayList walked = new IntArrayList();
        new Tracer(board, walked::add).forEach(trace -> {
            placed.add(new Placed(trace.component(), walked.clone()));
            walked.clear();
        });
        placed.sort(Comparator.comparing(
                Placed::component, Comparator.comparing(Component::loop).thenComparingInt(Component::length)));
        return placed;
    }

    /** Returns A to Z, then AA, AB and so on. */
    public static String label(int index) {
        return (index < 26 ? "" : label(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
