package dev.gridgames.dots.search;

import dev.gridgames.dots.board.Payoff;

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
    private final LocalCache cache;
    private final long[] marks;
    private final Runnable pulse;
    private final GraphKey key = new GraphKey();

    // One of each for every depth.
    private final MoveOrder[] orders;
    private final Graph[] children;

    private long nodes;

    /** {@code marks} has a power of two for its length. {@code pulse} runs now and then, and may throw to stop. */
    Search(Graph root, Table table, LocalCache cache, long[] marks, Runnable pulse) {
        this.table = table;
        this.marks = marks;
        this.pulse = pulse;
        this.cache = cache;
        this.orders = new MoveOrder[root.size];
        this.children = new Graph[root.size];
        for (int depth = 0; depth < root.size; depth++) {
            orders[depth] = new MoveOrder(root.size, cache);
            children[depth] = root.blank();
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
            cache.makeRoomFor(nodes);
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
        MoveOrder moves = orders[depth];
        Graph child = children[depth];
        int best = moves.list(graph, target);
        int previous = Link.NONE;
        for (boolean isFirst = true; best < target && moves.hasNext(); isFirst = false) {
            int move = moves.next();
            // Twin links are the same move, and are ranked side by side.
            if (graph.links[move] == previous && !moves.isResuming()) {
                continue;
            }
            previous = graph.links[move];
            child.open(graph, move);
            int margin = marginOfMove(graph.links[move], child, target, depth + 1, !isFirst && !moves.isResuming());
            if (margin == PUT_OFF) {
                moves.putOff(move);
            }
            best = Math.max(best, margin);
        }
        return best;
    }

    /** A move must reach the target if the opponent takes every box given, and also if some are handed back. */
    private int marginOfMove(int link, Graph child, int target, int depth, boolean mayPutOff) {
        int given = child.given;
        int restTarget = 2 - given - target;
        int rest = test(child, restTarget, depth, mayPutOff);
        if (rest == PUT_OFF) {
            return PUT_OFF;
        }
        if (child.parts != 0) {
            cache.put(child.parts, rest, rest >= restTarget);
        }
        int margin = Payoff.allTaken(given, rest);
        int sacrifice = MoveOrder.sacrifice(link, given);
        if (margin < target || sacrifice == 0) {
            return margin;
        }
        rest = test(child, target + given - 2 * sacrifice, depth, false);
        return Math.min(margin, Payoff.handedBack(given, sacrifice, rest));
    }
}
