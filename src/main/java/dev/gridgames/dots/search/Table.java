package dev.gridgames.dots.search;

/**
 * The bounds proved so far, shared by the threads with no locks. A bucket is four entries, and an entry is two words:
 *
 * <pre>
 *          63             38 37     22 21  18 17        9 8         0
 *         +-----------------+---------+------+-----------+-----------+
 *   data  | the second key  | excess  | work | opponent  |   mover   |
 *         +-----------------+---------+------+-----------+-----------+
 *   check |                   the first key ^ data                   |
 *         +----------------------------------------------------------+
 * </pre>
 *
 * Mover and opponent are the boxes that each is proved to win. They also hold for a graph with the same keys and
 * another {@link GraphKey#excess excess}, less the boxes that it lacks. If two threads write at once, the words do not
 * check, and are ignored.
 *
 * <p>Work is the logarithm of the nodes that the proof took, and grows with each hit on a full table.
 * The first two entries of a full bucket are a queue for new ones, since most hits come soon. The other two keep those
 * of the most work.
 */
public final class Table {
    private static final int BOXES_BITS = 9;
    private static final int BOXES_MASK = (1 << BOXES_BITS) - 1;
    private static final int WORK_SHIFT = 2 * BOXES_BITS;
    private static final int MAX_WORK = 15;
    private static final int EXCESS_SHIFT = 22;
    private static final long KEY_MASK = -1L << 38;

    private static final int BUCKET_WORDS = 8;
    private static final int BUCKET_ENTRIES = BUCKET_WORDS / 2;
    private static final int BUCKET_BYTES = BUCKET_WORDS * Long.BYTES;

    /** With an array's header this fills a cache line, so that in a large array each bucket is one line. */
    private static final int PADDING = 6;

    private static final int FIRST_BUCKETS = 128;
    private static final int MAX_BUCKETS = 1 << 27;

    private static final int GROWTH = 4;

    private volatile long[] words;
    private int maxBuckets;

    /** Hits count only once the table cannot grow, since a write to a shared entry is slow. */
    private boolean isFull;

    Table(long maxBytes) {
        maxBuckets = (int) Math.max(1, Math.min(MAX_BUCKETS, maxBytes / BUCKET_BYTES));
        words = new long[PADDING + BUCKET_WORDS * Math.min(FIRST_BUCKETS, maxBuckets)];
    }

    public static int moverWins(int bounds) {
        return bounds & BOXES_MASK;
    }

    public static int opponentWins(int bounds) {
        return (bounds >>> BOXES_BITS) & BOXES_MASK;
    }

    long bytes() {
        return (long) (words.length / BUCKET_WORDS) * BUCKET_BYTES;
    }

    /** Returns what is known of a position, for {@link #moverWins} and {@link #opponentWins} to read. */
    public int bounds(GraphKey key) {
        long first = key.first;
        long[] table = words;
        int bucket = bucket(table, first);
        int mover = 0;
        int opponent = 0;
        for (int entry = bucket; entry < bucket + BUCKET_WORDS; entry += 2) {
            long data = table[entry];
            if ((data ^ table[entry + 1]) == first && ((data ^ key.second) & KEY_MASK) == 0) {
                int lacking = GraphKey.lacking(key.excess, (int) (data >>> EXCESS_SHIFT));
                mover = Math.max(mover, moverWins((int) data) - lacking);
                opponent = Math.max(opponent, opponentWins((int) data) - lacking);
                if (isFull && work(data) < MAX_WORK) {
                    write(table, entry, first, data + (1L << WORK_SHIFT));
                }
            }
        }
        return (opponent << BOXES_BITS) | mover;
    }

    public void store(GraphKey key, int moverWins, int opponentWins, long nodes) {
        long work = Math.min(MAX_WORK, Long.SIZE - Long.numberOfLeadingZeros(nodes));
        long bounds = ((long) opponentWins << BOXES_BITS) | moverWins;
        put(
                words,
                key.first,
                (key.second & KEY_MASK) | ((long) key.excess << EXCESS_SHIFT) | (work << WORK_SHIFT) | bounds);
    }

    /** Grows once so many entries would fill it. Only one thread may call this; what others store meanwhile is lost. */
    void makeRoomFor(long entries, MemoryShare memory) {
        long[] old = words;
        int buckets = old.length / BUCKET_WORDS;
        if (entries < (long) buckets * BUCKET_ENTRIES) {
            return;
        }
        // Near the cap it goes straight there, so that the old and the new table never need much more than the cap.
        long wanted = buckets > maxBuckets / (GROWTH * GROWTH) ? maxBuckets : GROWTH * buckets;
        long granted = memory.take(bytes() + bytes() / 2, wanted * BUCKET_BYTES);
        if (isFull != (granted == 0)) {
            isFull = !isFull;
        }
        if (isFull) {
            return;
        }
        long[] grown;
        try {
            grown = new long[PADDING + BUCKET_WORDS * (int) (granted / BUCKET_BYTES)];
        } catch (OutOfMemoryError heapIsFull) {
            maxBuckets = (int) (granted / BUCKET_BYTES / 2);
            memory.giveBack(granted);
            return;
        }
        for (int entry = PADDING; entry < old.length; entry += 2) {
            long data = old[entry];
            if (data != 0) {
                put(grown, old[entry + 1] ^ data, data);
            }
        }
        memory.giveBack(bytes());
        words = grown;
    }

    private static void put(long[] table, long first, long data) {
        int bucket = bucket(table, first);
        for (int entry = bucket; entry < bucket + BUCKET_WORDS; entry += 2) {
            long held = table[entry];
            if (held == 0 || ((held ^ table[entry + 1]) == first && (held ^ data) >>> EXCESS_SHIFT == 0)) {
                write(table, entry, first, data);
                return;
            }
        }
        int oldest = bucket + 2;
        int cheapest = work(table[bucket + 6]) < work(table[bucket + 4]) ? bucket + 6 : bucket + 4;
        if (work(table[oldest]) >= work(table[cheapest])) {
            copy(table, oldest, cheapest);
        }
        copy(table, bucket, oldest);
        write(table, bucket, first, data);
    }

    private static void write(long[] table, int entry, long first, long data) {
        table[entry] = data;
        table[entry + 1] = first ^ data;
    }

    private static void copy(long[] table, int from, int to) {
        table[to] = table[from];
        table[to + 1] = table[from + 1];
    }

    private static int work(long data) {
        return (int) (data >>> WORK_SHIFT) & MAX_WORK;
    }

    private static int bucket(long[] table, long first) {
        return PADDING
                + BUCKET_WORDS * (int) (((first >>> Integer.SIZE) * (table.length / BUCKET_WORDS)) >>> Integer.SIZE);
    }
}
