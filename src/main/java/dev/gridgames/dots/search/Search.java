package dev.gridgames.dots.search;

import dev.gridgames.dots.Payoff;

/**
 * One thread's alpha-beta search, with the narrowest window: it decides whether a graph's margin reaches a target.
 *
 * <p>Every thread starts from the same root. They spread out because each marks the graphs that it is inside, and puts
 * off a move to a graph that another has marked until its other moves are done. By then the table often has the answer.
 */
final class Search {
    static final int NODES_PER_PULSE = 128;

    /** Smaller graphs are solved too quickly to be worth a mark. */
    private static final int MIN_LINKS_TO_MARK = 14;

    private static final int PUT_OFF = Integer.MIN_VALUE;

    private final Table table;
    private final long[] marks;
    private final Runnable pulse;
    private final GraphKey key = new GraphKey();
    private final Level[] levels;
    private long nodes;

    /** What a search needs at one depth. */
    private record Level(MoveOrder moves, Graph child, int[] putOff) {}

    /** {@code marks} has a power of two for its length. {@code pulse} runs now and then, and may throw to stop. */
    Search(Graph root, Table table, long[] marks, Runnable pulse) {
        this.table = table;
        this.marks = marks;
        this.pulse = pulse;
        this.levels = new Level[root.size];
        for (int depth = 0; depth < levels.length; depth++) {
            levels[depth] = new Level(new MoveOrder(root.size), root.blank(), new int[root.size]);
        }
    }

    /**
     * Returns a bound on the margin: a lower one if it reaches the target, and otherwise an upper one. The target has
     * the parity of the graph's boxes.
     */
    int test(Graph graph, int target) {
        return test(graph, target, 0, false);
    }

    private int test(Graph graph, int target, int depth, boolean mayPutOff) {
        if (graph.junctions == 0) {
            return graph.endgameMargin();
        }
        key.compute(graph);
        long first = key.first;
        long second = key.second;
        int boxes = graph.boxes();
        int bounds = table.bounds(first, second);
        int atLeast = 2 * Table.moverWins(bounds) - boxes;
        int atMost = boxes - 2 * Table.opponentWins(bounds);
        if (atLeast >= target || atMost < target) {
            return atLeast >= target ? atLeast : atMost;
        }
        int mark = (int) first & (marks.length - 1);
        boolean isMarked = graph.size >= MIN_LINKS_TO_MARK;
        if (isMarked) {
            if (mayPutOff && marks[mark] == second) {
                return PUT_OFF;
            }
            marks[mark] = second;
        }
        long nodesBefore = nodes++;
        if (nodes % NODES_PER_PULSE == 0) {
            pulse.run();
        }
        int bound = tryMoves(graph, target, depth);
        if (bound >= target) {
            atLeast = bound;
        } else {
            atMost = bound;
        }
        table.store(first, second, (boxes + atLeast) / 2, (boxes - atMost) / 2, nodes - nodesBefore);
        if (isMarked) {
            marks[mark] = 0;
        }
        return bound;
    }

    private int tryMoves(Graph graph, int target, int depth) {
        Level level = levels[depth];
        MoveOrder moves = level.moves;
        Graph child = level.child;
        moves.list(graph, target);
        int best = moves.leftOutAtMost;
        int tried = 0;
        int putOff = 0;
        int resumed = 0;
        while (best < target && (moves.hasNext() || resumed < putOff)) {
            boolean isFresh = moves.hasNext();
            int move = isFresh ? moves.next() : level.putOff[resumed++];
            child.open(graph, move);
            int given = child.given;
            // The move must reach the target if the opponent takes every box, and also if some are handed back.
            int rest = test(child, 2 - given - target, depth + 1, isFresh && tried++ > 0);
            if (rest == PUT_OFF) {
                level.putOff[putOff++] = move;
                continue;
            }
            int margin = Payoff.allTaken(given, rest);
            int sacrifice = MoveOrder.sacrifice(graph.links[move], given);
            if (margin >= target && sacrifice > 0) {
                int restTarget = target + given - 2 * sacrifice;
                margin = Math.min(
                        margin, Payoff.handedBack(given, sacrifice, test(child, restTarget, depth + 1, false)));
            }
            best = Math.max(best, margin);
        }
        return best;
    }
}
