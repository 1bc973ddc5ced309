package dev.gridgames.dots.search;

import dev.gridgames.dots.board.Payoff;
import java.util.Arrays;

/**
 * The moves of one graph that are worth a search, in the order to try them. A move is the index of the link to open.
 *
 * <p>The order does not try to guess the best move. It prefers the moves that leave the smallest game, and those that
 * have done well lately. Its opinion of a link changes slowly, so that different lines of play keep arriving at the
 * same positions.
 */
public final class MoveOrder {
    // A move's cost is a sum of these, which were fitted to node counts. They change the speed and never the answer.
    private static final int[] COST_OF_BOXES = {600, 670, 700, 990};
    private static final int COST_OF_GROUND = 200;
    private static final int COST_OF_FREE_SHORT = 1070;
    private static final int COST_OF_FREE_LONG = 1390;

    // For an end at a junction of three links or of four, by the boxes in its other links.
    private static final int[] COST_OF_JOINING = {45, 10, -35, -10, -10, 25, 95};
    private static final int[] COST_OF_KEEPING = {70, 70, 70, 65, 70, 70, 120, 120, 120, 120};

    /** Junctions are numbered from the centre of the board outwards. */
    private static final int COST_OF_STEP_OUT = 14;

    /** The cost of an end, by its {@link Graph#shapeWithout shape}. */
    private static final int[] END_COSTS = new int[Graph.SHAPES];

    static {
        Arrays.fill(END_COSTS, COST_OF_GROUND);
        for (int boxes = 0; boxes < COST_OF_KEEPING.length; boxes++) {
            END_COSTS[Graph.shape(3, boxes)] = COST_OF_JOINING[Math.min(boxes, COST_OF_JOINING.length - 1)];
            END_COSTS[Graph.shape(4, boxes)] = COST_OF_KEEPING[boxes];
        }
    }

    // A move's rank is its cost, then its link's ends to break a tie, then its index.
    private static final int INDEX_BITS = 8;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;
    private static final int COST_SHIFT = INDEX_BITS + Link.ENDS_BITS;
    private static final int NO_MOVE = Integer.MAX_VALUE;
    private static final int PUT_OFF = 1 << 30;

    /** A rank drops this many bits of a cost, so that a faint history does not stir moves that look alike. */
    private static final int COST_GRAIN_BITS = 4;

    private final LocalCache cache;
    private final History history;
    private final int side;
    private final int[] ranks;
    private final int[] found;

    private int count;
    private int latest;

    /** The links whose moves need no more thought, by their {@link #slotOfEnds}, and a bit for each slot in use. */
    private final int[] settled = new int[Long.SIZE];

    private long settledSlots;

    MoveOrder(int links, LocalCache cache, History history, int side) {
        this.cache = cache;
        this.history = history;
        this.side = side;
        this.ranks = new int[links];
        this.found = new int[links];
    }

    /**
     * Lists the moves whose outcome is in doubt. Returns a margin of at least the target if some move is known to give
     * it, and otherwise the most that a move left out can give.
     */
    public int list(Graph graph, int target) {
        // This loop is kept bare so that its cache misses overlap.
        for (int index = 0; graph.links[index] != Link.NONE; index++) {
            found[index] = cache.find(graph.parts ^ graph.linkParts[index]);
        }
        count = 0;
        int best = -graph.boxes();
        int shortChain = NO_MOVE;
        int longChain = NO_MOVE;
        int loop = NO_MOVE;
        settledSlots = 0;
        for (int index = 0, link; (link = graph.links[index]) != Link.NONE; index++) {
            int boxes = Link.boxes(link);
            // The opponent can do no worse than lose every other box.
            int atMost = Payoff.allTaken(boxes, Math.max(LocalCache.atLeast(found[index]), boxes - graph.boxes()));
            if (boxes < Link.LONG) {
                int atLeast = Payoff.allTaken(boxes, LocalCache.atMost(found[index]));
                if (atLeast >= target) {
                    return atLeast;
                }
            } else {
                // A long link also gives no more than the mean of the opponent's two replies.
                atMost = Math.min(atMost, Link.sacrifice(link) - boxes);
                // Every bound must have a margin's parity, and this link may give away more boxes than its own.
                atMost -= (atMost ^ target) & 1;
            }
            if (atMost < target) {
                best = Math.max(best, atMost);
                settle(link);
            } else if (Link.high(link) >= Link.FIRST_JUNCTION) {
                ranks[count++] = rank(graph, index);
            } else if (Link.high(link) == Link.LOOP) {
                loop = Math.min(loop, (boxes << INDEX_BITS) | index);
            } else if (boxes >= Link.LONG) {
                longChain = Math.min(longChain, (boxes << INDEX_BITS) | index);
            } else {
                shortChain = Math.min(shortChain, (boxes << INDEX_BITS) | index);
            }
        }
        // Within each of these three kinds of free link, the shortest is at least as good as the others.
        addFree(graph, shortChain, COST_OF_FREE_SHORT);
        addFree(graph, longChain, COST_OF_FREE_LONG);
        addFree(graph, loop, COST_OF_FREE_LONG);
        return best;
    }

    public int size() {
        return count;
    }

    /** Returns one of the moves that are left, which are in no order. */
    public int get(int place) {
        return ranks[place] & INDEX_MASK;
    }

    public int next() {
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
    public void putOff(int move) {
        ranks[count++] = PUT_OFF | move;
    }

    /** Returns whether the latest move had been put off, so that only such moves are left. */
    public boolean isResuming() {
        return latest >= PUT_OFF;
    }

    public void learn(Graph graph, int move, boolean reachedTarget, long nodes) {
        history.learn(graph, move, side, reachedTarget, nodes);
    }

    /** Returns true if a settled link with the same ends is at least as good to open, and otherwise settles this one. */
    public boolean skipOrSettle(Graph graph, int move) {
        int link = graph.links[move];
        int other = settled[slotOfEnds(link)];
        if (((settledSlots >>> slotOfEnds(link)) & 1) != 0
                && Link.ends(other ^ link) == 0
                && Link.high(link) >= Link.FIRST_JUNCTION
                && !isResuming()
                && (other == link || (other < link && endsUpLong(graph, other, link)))) {
            return true;
        }
        settle(link);
        return false;
    }

    /** Returns whether a link is part of a long one, once a parallel link is opened. */
    private static boolean endsUpLong(Graph graph, int kept, int opened) {
        int both = Link.capped(kept) + Link.capped(opened);
        return Link.boxes(kept) + joinedAt(graph, Link.low(kept), both) + joinedAt(graph, Link.high(kept), both)
                >= Link.LONG;
    }

    private static int joinedAt(Graph graph, int end, int boxesOfTwo) {
        return graph.degree(end) == 3 ? 1 + graph.boxesAround(end) - boxesOfTwo : 0;
    }

    private void settle(int link) {
        settled[slotOfEnds(link)] = link;
        settledSlots |= 1L << slotOfEnds(link);
    }

    private static int slotOfEnds(int link) {
        return (Link.low(link) * 11 + Link.high(link)) & (Long.SIZE - 1);
    }

    private void addFree(Graph graph, int shortest, int cost) {
        if (shortest != NO_MOVE) {
            ranks[count++] = costInRank(graph, shortest & INDEX_MASK, cost) | shortest;
        }
    }

    private int rank(Graph graph, int index) {
        int link = graph.links[index];
        int boxes = Link.capped(link);
        int low = Link.low(link);
        int high = Link.high(link);
        int innermost = low + (high & ((low - 1) >> 31));
        int cost = COST_OF_BOXES[boxes]
                + END_COSTS[graph.shapeWithout(low, boxes)]
                + END_COSTS[graph.shapeWithout(high, boxes)]
                + COST_OF_STEP_OUT * innermost;
        return costInRank(graph, index, cost) | (Link.ends(link) << INDEX_BITS) | index;
    }

    private int costInRank(Graph graph, int move, int cost) {
        return (cost + history.cost(graph, move, side)) >> COST_GRAIN_BITS << COST_SHIFT;
    }
}
