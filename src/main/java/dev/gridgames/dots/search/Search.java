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

    /** Larger graphs take so long that it pays to look every move up in the table before any is searched. */
    private static final int MIN_LINKS_TO_LOOK_AHEAD = 25;

    private static final int PUT_OFF = Integer.MIN_VALUE;

    private final Table table;
    private final LocalCache cache;
    private final long[] marks;
    private final Runnable pulse;
    private final GraphKey key;

    // One of each for every depth.
    private final MoveOrder[] orders;
    private final Graph[] children;

    private long nodes;

    /** {@code marks} has a power of two for its length. {@code pulse} runs now and then, and may throw to stop. */
    Search(Graph root, Table table, LocalCache cache, History history, long[] marks, Runnable pulse) {
        this.table = table;
        this.marks = marks;
        this.pulse = pulse;
        this.cache = cache;
        this.key = new GraphKey(root.size);
        this.orders = new MoveOrder[root.size];
        this.children = new Graph[root.size];
        for (int depth = 0; depth < root.size; depth++) {
            orders[depth] = new MoveOrder(root.size, cache, history, depth & 1);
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
        int boxes = graph.boxes();
        if (target > boxes || target <= -boxes) {
            return target > boxes ? boxes : -boxes;
        }
        key.compute(graph);
        long first = key.first;
        long second = key.second;
        int excess = key.excess;
        int bounds = table.bounds(first, second, excess);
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
        // An upper bound took every move to prove, so it would cost more to prove again than its nodes say.
        long work = (nodes - nodesBefore) * (bound < target ? 4 : 1);
        table.store(first, second, excess, (boxes + atLeast) / 2, (boxes - atMost) / 2, work);
        if (isMarked) {
            marks[mark] = 0;
        }
        return bound;
    }

    private int tryMoves(Graph graph, int target, int depth) {
        MoveOrder moves = orders[depth];
        Graph child = children[depth];
        int best = moves.list(graph, target);
        if (best < target && graph.size >= MIN_LINKS_TO_LOOK_AHEAD) {
            best = Math.max(best, bestInTable(graph, moves, child, target));
        }
        for (boolean isFirst = true; best < target && moves.size() > 0; isFirst = false) {
            int move = moves.next();
            if (moves.skipOrSettle(graph, move)) {
                continue;
            }
            long nodesBefore = nodes;
            child.open(graph, move);
            int margin = marginOfMove(graph.links[move], child, target, depth + 1, !isFirst && !moves.isResuming());
            if (margin == PUT_OFF) {
                moves.putOff(move);
            } else {
                moves.learn(graph, move, margin >= target, nodes - nodesBefore);
                best = Math.max(best, margin);
            }
        }
        return best;
    }

    /** Returns a margin that reaches the target if the table shows that some short link gives it. */
    private int bestInTable(Graph graph, MoveOrder moves, Graph child, int target) {
        for (int place = 0; place < moves.size(); place++) {
            child.open(graph, moves.get(place));
            if (child.given < Link.LONG) {
                key.compute(child);
                int rest = child.boxes() - 2 * Table.opponentWins(table.bounds(key.first, key.second, key.excess));
                if (Payoff.allTaken(child.given, rest) >= target) {
                    return Payoff.allTaken(child.given, rest);
                }
            }
        }
        return Integer.MIN_VALUE;
    }

    /** A move must reach the target if the opponent hands boxes back, and also if every box given is taken. */
    private int marginOfMove(int link, Graph child, int target, int depth, boolean mayPutOff) {
        int given = child.given;
        int sacrifice = MoveOrder.sacrifice(link);
        int handedBack = Integer.MAX_VALUE;
        // Handing back refutes most long openings, so it goes first.
        if (given >= Link.LONG) {
            int rest = test(child, target + given - 2 * sacrifice, depth, false);
            handedBack = Payoff.handedBack(given, sacrifice, rest);
            if (handedBack < target) {
                return handedBack;
            }
        }
        int restTarget = 2 - given - target;
        int rest = test(child, restTarget, depth, mayPutOff);
        if (rest == PUT_OFF) {
            return PUT_OFF;
        }
        if (child.parts != 0) {
            cache.put(child.parts, rest, rest >= restTarget);
        }
        return Math.min(handedBack, Payoff.allTaken(given, rest));
    }
}
