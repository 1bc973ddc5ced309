package dev.gridgames.dots.search;

import dev.gridgames.dots.board.Payoff;

/**
 * The moves of one graph that are worth a search, in the order to try them. A move is the index of the link to open.
 *
 * <p>The order does not try to guess the best move. It prefers the moves that leave the smallest game, and it judges a
 * link the same way in every position, so that different lines of play keep arriving at the same positions.
 */
final class MoveOrder {
    // A move's cost is a sum of these, which were fitted to node counts. They change the speed and never the answer.
    private static final int[] COST_OF_BOXES = {0, 0, 35, 300};
    private static final int COST_OF_GROUND = 130;
    private static final int COST_OF_KEEPING_JUNCTION = 50;

    /** For an end that leaves a junction with two links, by {@link Graph#boxesAround the boxes in those}. */
    private static final int[] COST_OF_JOINING = {40, 20, 0, 25, 25, 25, 60};

    /** Junctions are numbered from the centre of the board outwards. */
    private static final int COST_OF_STEP_OUT = 10;

    // A move's rank is its cost, then its link's ends to break a tie, then its index. A cost is below 1,024.
    private static final int INDEX_BITS = 8;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;
    private static final int PUT_OFF = 1 << 30;
    private static final int NO_MOVE = Integer.MAX_VALUE;

    private final LocalCache cache;
    private final int[] ranks;
    private final int[] found;
    private int count;
    private int latest;

    MoveOrder(int links, LocalCache cache) {
        this.cache = cache;
        this.ranks = new int[links];
        this.found = new int[links];
    }

    /**
     * Lists the moves whose outcome is in doubt. Returns a margin of at least the target if some move is known to give
     * it, and otherwise the most that a move left out can give.
     */
    int list(Graph graph, int target) {
        // This loop is kept bare so that its cache misses overlap.
        for (int index = 0; graph.links[index] != Link.NONE; index++) {
            found[index] = cache.find(graph.parts ^ graph.linkParts[index]);
        }
        count = 0;
        int best = -graph.boxes();
        int shortChain = NO_MOVE;
        int longChain = NO_MOVE;
        int loop = NO_MOVE;
        for (int index = 0, link; (link = graph.links[index]) != Link.NONE; index++) {
            int boxes = Link.boxes(link);
            int high = Link.high(link);
            int atMost;
            if (boxes < Link.LONG) {
                int atLeast = Payoff.allTaken(boxes, LocalCache.atMost(found[index]));
                if (atLeast >= target) {
                    return atLeast;
                }
                atMost = Payoff.allTaken(boxes, LocalCache.atLeast(found[index]));
            } else {
                // The mean of the opponent's two replies, rounded down to the parity of a margin.
                atMost = sacrifice(link, boxes) - boxes;
                atMost -= (atMost ^ target) & 1;
            }
            if (atMost < target) {
                best = Math.max(best, atMost);
            } else if (high >= Link.FIRST_JUNCTION) {
                add(graph, index);
            } else if (high == Link.LOOP) {
                loop = Math.min(loop, (boxes << INDEX_BITS) | index);
            } else if (boxes >= Link.LONG) {
                longChain = Math.min(longChain, (boxes << INDEX_BITS) | index);
            } else {
                shortChain = Math.min(shortChain, (boxes << INDEX_BITS) | index);
            }
        }
        // Within each of these three kinds of free link, the shortest is at least as good as the others.
        addShortest(graph, shortChain);
        addShortest(graph, longChain);
        addShortest(graph, loop);
        return best;
    }

    boolean hasNext() {
        return count > 0;
    }

    int next() {
        // One pass of a bubble sort, with no branch: most lists are dropped after a move or two.
        int least = ranks[--count];
        for (int place = 0; place != count; place++) {
            int rank = ranks[place];
            ranks[place] = Math.max(rank, least);
            least = Math.min(rank, least);
        }
        latest = least;
        return least & INDEX_MASK;
    }

    /** Sends a move to the end of the order. */
    void putOff(int move) {
        ranks[count++] = PUT_OFF | move;
    }

    /** Returns whether the latest move had been put off, so that only such moves are left. */
    boolean isResuming() {
        return latest >= PUT_OFF;
    }

    /** Returns the boxes that the opponent may hand back after being given so many by the opening of a link. */
    static int sacrifice(int link, int given) {
        return given < Link.LONG ? 0 : Link.low(link) == Link.LOOP ? Payoff.LOOP_SACRIFICE : Payoff.CHAIN_SACRIFICE;
    }

    private void addShortest(Graph graph, int shortest) {
        if (shortest != NO_MOVE) {
            add(graph, shortest & INDEX_MASK);
        }
    }

    private void add(Graph graph, int index) {
        int link = graph.links[index];
        int boxes = Math.min(Link.boxes(link), Link.LONG);
        int low = Link.low(link);
        int high = Link.high(link);
        int innermost = low < Link.FIRST_JUNCTION ? high : low;
        int cost = COST_OF_BOXES[boxes]
                + endCost(graph, low, boxes)
                + endCost(graph, high, boxes)
                + COST_OF_STEP_OUT * innermost;
        ranks[count++] = (((cost << Link.ENDS_BITS) | Link.ends(link)) << INDEX_BITS) | index;
    }

    private static int endCost(Graph graph, int end, int boxes) {
        if (end < Link.FIRST_JUNCTION) {
            return COST_OF_GROUND;
        }
        return graph.degree(end) > 3 ? COST_OF_KEEPING_JUNCTION : COST_OF_JOINING[graph.boxesAround(end) - boxes];
    }
}
