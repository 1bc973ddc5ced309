package dev.gridgames.dots;

import dev.gridgames.RefusedException;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Offer;
import dev.gridgames.dots.board.Valuation;
import dev.gridgames.dots.search.Engine;
import dev.gridgames.dots.search.Graph;
import dev.gridgames.dots.search.Reduction;
import java.util.Arrays;
import java.util.function.IntSupplier;

/** A board with junctions. Each question becomes a few tests, "is this graph's margin at least so much?". */
final class SearchValuation implements Valuation {
    /** Every 20x20 board within the limit on links has fewer, and the boxes of a graph then fit a link's bits. */
    private static final int MAX_EDGES = 500;

    /** Tests near the margin cost the most, so a guess moves by the least step this many times before it strides. */
    private static final int SHORT_STEPS = 4;

    private final Edges blank;
    private final Clock clock;
    private final Engine engine;
    private final Node root;

    SearchValuation(Edges board, Engine engine, Clock clock) {
        RefusedException.requireAtMost(
                MAX_EDGES, board.undrawnCount(), "undrawn edges on a board where some box has three or four");
        this.blank = Edges.blank(board.rows(), board.columns());
        this.clock = clock;
        this.engine = engine;
        this.root = new Node(centreFirst(board));
        root.report();
    }

    @Override
    public int margin() {
        return root.margin();
    }

    @Override
    public void forEachEdge(EdgeAction action) {
        margin();
        for (int move = 0; move < root.edges.length; move++) {
            int boxes = root.reduced.completed()[move];
            int rest = root.after(move).margin();
            action.accept(root.edges[move], boxes > 0 ? boxes + rest : -rest);
        }
    }

    @Override
    public IntSupplier line() {
        return new IntSupplier() {
            private Node now = root;

            @Override
            public int getAsInt() {
                if (now.edges.length == 0) {
                    return Edges.NONE;
                }
                int move = now.bestMove();
                int edge = now.edges[move];
                now = now.after(move);
                return edge;
            }
        };
    }

    /** An edge near the centre changes the most, so the search tries it first. */
    private static int[] centreFirst(Edges board) {
        int[] edges = board.undrawn();
        long[] ranks = new long[edges.length];
        for (int index = 0; index < edges.length; index++) {
            int edge = edges[index];
            long down = 2L * board.row(edge) + (board.isHorizontal(edge) ? 0 : 1) - board.rows();
            long across = 2L * board.column(edge) + (board.isHorizontal(edge) ? 1 : 0) - board.columns();
            ranks[index] = (down * down + across * across) * MAX_EDGES + index;
        }
        Arrays.sort(ranks);
        int[] sorted = new int[edges.length];
        for (int index = 0; index < edges.length; index++) {
            sorted[index] = edges[(int) (ranks[index] % MAX_EDGES)];
        }
        return sorted;
    }

    /** The board, or one that follows it. A move is an index into its undrawn edges. */
    private final class Node {
        private final int[] edges;
        private final Reduction reduced;

        // The bounds proved on the margin of the graph that the captures leave.
        private int restAtLeast;
        private int restAtMost;

        Node(int[] edges) {
            this.edges = edges;
            this.reduced = Reduction.of(edges, blank, clock);
            this.restAtMost = reduced.rest().boxes();
            this.restAtLeast = -restAtMost;
            clock.pause();
        }

        int margin() {
            // A margin has the parity of the boxes, so the least step is 2.
            int target = reduced.rest().boxes() & 1;
            for (int tests = 0; restAtLeast < restAtMost; tests++) {
                int stride = tests < SHORT_STEPS ? 0 : (restAtMost - restAtLeast) / 4 * 2;
                target = restReaches(target) ? restAtLeast + 2 + stride : restAtMost - stride;
            }
            return reduced.offer().margin(restAtLeast);
        }

        /** Returns the first capture that keeps the margin, or else the first other move that does. */
        int bestMove() {
            int margin = margin();
            for (int move = 0; move < edges.length; move++) {
                int boxes = reduced.completed()[move];
                if (boxes > 0 && after(move).reaches(margin - boxes)) {
                    return move;
                }
            }
            int move = 0;
            while (reduced.completed()[move] > 0 || after(move).reaches(2 - margin)) {
                move++;
            }
            return move;
        }

        Node after(int move) {
            int[] left = Arrays.copyOf(edges, edges.length - 1);
            System.arraycopy(edges, move + 1, left, move, left.length - move);
            return new Node(left);
        }

        /** The mover reaches a target by taking every box on offer, or by handing some back. */
        private boolean reaches(int target) {
            Offer offer = reduced.offer();
            return restReaches(target - offer.boxes())
                    || (offer.sacrifice() > 0 && !restReaches(offer.boxes() - 2 * offer.sacrifice() - target + 2));
        }

        private boolean restReaches(int target) {
            if (target > restAtLeast && target <= restAtMost) {
                Graph rest = reduced.rest();
                int bound = rest.isEndgame() ? ClosedForm.margin(rest.census()) : engine.test(rest, target);
                if (bound >= target) {
                    restAtLeast = bound;
                } else {
                    restAtMost = bound;
                }
                root.report();
            }
            return restAtLeast >= target;
        }

        private void report() {
            int atLeast = Integer.MAX_VALUE;
            int atMost = Integer.MIN_VALUE;
            for (int rest = restAtLeast; rest <= restAtMost; rest += 2) {
                atLeast = Math.min(atLeast, reduced.offer().margin(rest));
                atMost = Math.max(atMost, reduced.offer().margin(rest));
            }
            clock.proved(atLeast, atMost);
        }
    }
}
