package dev.gridgames.dots;

import dev.gridgames.Limits;
import dev.gridgames.Solver;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.board.Valuation;
import dev.gridgames.dots.search.Engine;
import dev.gridgames.dots.search.Graph;
import dev.gridgames.dots.search.GraphKey;
import dev.gridgames.dots.search.Link;
import dev.gridgames.dots.search.MoveOrder;
import dev.gridgames.dots.search.Table;
import dev.gridgames.dots.search.Worker;

/**
 * Solves any position by alpha-beta search, which leaves a position as soon as one move settles the question asked.
 *
 * <p>The board becomes a {@link Graph}. Its nodes are the <i>junctions</i>, the boxes with three or four undrawn edges,
 * and its <i>links</i> are the runs of boxes between them. Wherever a link is cut, the same boxes are given away and the
 * same graph is left, so one move stands for all of a link's edges. A graph with no junction is an endgame, which {@link
 * ClosedForm} values.
 *
 * <p>Each search asks only whether the margin reaches a target, and {@link SearchValuation} moves the target until the
 * bounds meet. Every bound that is stored has been proved, so threads and memory change the time and never the answer.
 * The time is exponential in the links. docs/dots-solvers.md says why each move that is skipped is no better.
 *
 * <p>All threads start from the same root. Each marks the graphs that it is inside, and puts off a move to a graph that
 * another has marked until its other moves are done. By then the shared {@link Table} often has the answer.
 */
final class AlphaBeta implements Solver<Board, Integer>, Engine.Search {
    /** Smaller graphs are solved too quickly to be worth a mark. */
    private static final int MIN_LINKS_TO_MARK = 14;

    /** Larger graphs take so long that it pays to look every move up in the table before any is searched. */
    private static final int MIN_LINKS_TO_LOOK_AHEAD = 25;

    private static final int PUT_OFF = Integer.MIN_VALUE;

    @Override
    public Integer solve(Board board, Limits limits) {
        Integer margin = ClosedForm.tryMargin(board);
        return margin != null ? margin : Integer.valueOf(analyse(board, limits).margin());
    }

    /** Refuses a board that is out of reach, and searches nothing yet. */
    static Valuation analyse(Board board, Limits limits) {
        Edges edges = board.edges();
        Clock clock = new Clock(limits, board);
        return edges.hasJunction()
                ? new SearchValuation(edges, new Engine(new AlphaBeta(), limits, clock), clock)
                : new PathValuation(edges, clock);
    }

    @Override
    public int test(Worker worker, Graph root, int target) {
        return test(worker, root, target, 0, false);
    }

    /**
     * Returns a bound on the margin: a lower one if it reaches the target, and otherwise an upper one. Under 326 bytes of
     * bytecode, the JIT would inline this recursion into itself, which slows the first second of a search.
     */
    private static int test(Worker worker, Graph graph, int target, int depth, boolean mayPutOff) {
        if (graph.isEndgame()) {
            return ClosedForm.margin(graph.census());
        }
        int boxes = graph.boxes();
        if (target > boxes || target <= -boxes) {
            return target > boxes ? boxes : -boxes;
        }

        // What is already proved may settle the question.
        GraphKey key = worker.key(graph, depth);
        int bounds = worker.table().bounds(key);
        int atLeast = 2 * Table.moverWins(bounds) - boxes;
        int atMost = boxes - 2 * Table.opponentWins(bounds);
        if (atLeast >= target || atMost < target) {
            return atLeast >= target ? atLeast : atMost;
        }
        boolean isWorthAMark = graph.size() >= MIN_LINKS_TO_MARK;
        if (isWorthAMark) {
            if (mayPutOff && worker.isMarked(key)) {
                return PUT_OFF;
            }
            worker.mark(key);
        }

        // Otherwise try the moves: first those whose outcome is known, and then the others.
        long nodesBefore = worker.nodes();
        worker.countNode();
        MoveOrder moves = worker.moves(depth);
        int best = moves.list(graph, target);
        if (best < target && graph.size() >= MIN_LINKS_TO_LOOK_AHEAD) {
            best = Math.max(best, bestInTable(worker, graph, target, depth));
        }
        if (best < target && moves.size() > 0) {
            best = Math.max(best, tryMoves(worker, graph, target, depth));
        }

        int moverWins = (boxes + (best >= target ? best : atLeast)) / 2;
        int opponentWins = (boxes - (best < target ? best : atMost)) / 2;
        // An upper bound took every move to prove, so it would cost more to prove again than its nodes say.
        long work = (worker.nodes() - nodesBefore) * (best < target ? 4 : 1);
        worker.table().store(key, moverWins, opponentWins, work);
        if (isWorthAMark) {
            worker.unmark(key);
        }
        return best;
    }

    /** Opens one listed link after another, until one reaches the target. */
    private static int tryMoves(Worker worker, Graph graph, int target, int depth) {
        MoveOrder moves = worker.moves(depth);
        Graph child = worker.child(depth);
        int best = Integer.MIN_VALUE;
        for (boolean isFirst = true; best < target && moves.size() > 0; isFirst = false) {
            int move = moves.next();
            if (moves.skipOrSettle(graph, move)) {
                continue;
            }
            long nodesBefore = worker.nodes();
            child.open(graph, move);
            boolean mayPutOff = !isFirst && !moves.isResuming();
            int margin = marginOfMove(worker, graph.link(move), child, target, depth + 1, mayPutOff);
            if (margin == PUT_OFF) {
                moves.putOff(move);
            } else {
                moves.learn(graph, move, margin >= target, worker.nodes() - nodesBefore);
                best = Math.max(best, margin);
            }
        }
        return best;
    }

    /** A move must reach the target if the opponent hands boxes back, and also if every box given is taken. */
    private static int marginOfMove(Worker worker, int link, Graph child, int target, int depth, boolean mayPutOff) {
        int given = child.given();
        int sacrifice = Link.sacrifice(link);
        int handedBack = Integer.MAX_VALUE;
        // Handing back refutes most long openings, so it goes first.
        if (given >= Link.LONG) {
            int rest = test(worker, child, target + given - 2 * sacrifice, depth, false);
            handedBack = Payoff.handedBack(given, sacrifice, rest);
            if (handedBack < target) {
                return handedBack;
            }
        }
        int restTarget = 2 - given - target;
        int rest = test(worker, child, restTarget, depth, mayPutOff);
        if (rest == PUT_OFF) {
            return PUT_OFF;
        }
        worker.remember(child, rest, rest >= restTarget);
        return Math.min(handedBack, Payoff.allTaken(given, rest));
    }

    /** Returns a margin that reaches the target if the table shows that some short link gives it. */
    private static int bestInTable(Worker worker, Graph graph, int target, int depth) {
        MoveOrder moves = worker.moves(depth);
        Graph child = worker.child(depth);
        for (int place = 0; place < moves.size(); place++) {
            child.open(graph, moves.get(place));
            if (child.given() < Link.LONG) {
                int bounds = worker.table().bounds(worker.key(child, depth + 1));
                int margin = Payoff.allTaken(child.given(), child.boxes() - 2 * Table.opponentWins(bounds));
                if (margin >= target) {
                    return margin;
                }
            }
        }
        return Integer.MIN_VALUE;
    }

    @Override
    public Integer solve(Board board) {
        return solve(board, Limits.DEFAULT);
    }

    @Override
    public void admit(Board board) {
        if (board.edges().hasJunction()) {
            analyse(board, Limits.DEFAULT);
        }
    }

    @Override
    public About about() {
        return new About(
                "a search of any position on every core, skipping moves that cannot matter",
                "O(NM) with no junction, else exponential in the links",
                "any board with no junction, and others of up to 64 links and 500 edges if time allows");
    }
}
