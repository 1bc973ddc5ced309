package dev.gridgames.dots.search;

/** What one thread searches with. It is all made in advance, so that a node allocates nothing. */
public final class Worker {
    static final int NODES_PER_PULSE = 128;

    private final Table table;
    private final LocalCache cache;
    private final long[] marks;
    private final Runnable pulse;
    private final GraphKey.Hasher hasher;

    // One of each for every depth.
    private final GraphKey[] keys;
    private final MoveOrder[] orders;
    private final Graph[] children;

    private long nodes;

    /** {@code marks} has a power of two for its length. {@code pulse} runs now and then, and may throw to stop. */
    Worker(Graph root, Table table, LocalCache cache, History history, long[] marks, Runnable pulse) {
        this.table = table;
        this.marks = marks;
        this.pulse = pulse;
        this.cache = cache;
        this.hasher = new GraphKey.Hasher(root.size);
        this.keys = new GraphKey[root.size];
        this.orders = new MoveOrder[root.size];
        this.children = new Graph[root.size];
        for (int depth = 0; depth < root.size; depth++) {
            keys[depth] = new GraphKey();
            orders[depth] = new MoveOrder(root.size, cache, history, depth & 1);
            children[depth] = root.blank();
        }
    }

    public Table table() {
        return table;
    }

    /** Returns a graph's key, which holds until the next is made at this depth. */
    public GraphKey key(Graph graph, int depth) {
        hasher.hash(graph, keys[depth]);
        return keys[depth];
    }

    public MoveOrder moves(int depth) {
        return orders[depth];
    }

    /** Returns the graph to make a move into. */
    public Graph child(int depth) {
        return children[depth];
    }

    /** Returns the number of graphs whose moves have been tried. */
    public long nodes() {
        return nodes;
    }

    /** Counts one more. This is where a search may be stopped. */
    public void countNode() {
        if (++nodes % NODES_PER_PULSE == 0) {
            pulse.run();
        }
    }

    /** Returns whether some thread is inside the graph with this key. */
    public boolean isMarked(GraphKey key) {
        return marks[slot(key)] == key.second;
    }

    public void mark(GraphKey key) {
        marks[slot(key)] = key.second;
    }

    public void unmark(GraphKey key) {
        marks[slot(key)] = 0;
    }

    /** Keeps a bound where {@link MoveOrder#list} looks for it. */
    public void remember(Graph graph, int bound, boolean isLower) {
        if (graph.parts != 0) {
            cache.put(graph.parts, bound, isLower);
        }
    }

    private int slot(GraphKey key) {
        return (int) key.first & (marks.length - 1);
    }
}
