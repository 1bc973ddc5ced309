package dev.gridgames.dots.search;

/**
 * The bounds proved so far, shared by the threads with no locks. A bucket is four entries, and an entry is two words:
 *
 * <pre>
 *          63                        22 21  18 17        9 8         0
 *         +----------------------------+------+-----------+-----------+
 *   data  | 42 bits of the second key  | work | opponent  |   mover   |
 *         +----------------------------+------+-----------+-----------+
 *   check |                   the first key ^ data                    |
 *         +-----------------------------------------------------------+
 * </pre>
 *
 * Mover and opponent are the boxes that each is proved to win. Work is the logarithm of the nodes that the proof took,
 * and a full bucket gives up its cheapest entry. If two threads write at once, the words do not check, and are ignored.
 */
final class Table {
    private static final int BOXES_BITS = 9;
    private static final int BOXES_MASK = (1 << BOXES_BITS) - 1;
    private static final int WORK_SHIFT = 2 * BOXES_BITS;
    private static final int WORK_MASK = 15;
    private static final long KEY_MASK = -1L << 22;

    private static final int BUCKET_WORDS = 8;
    private static final int BUCKET_ENTRIES = BUCKET_WORDS / 2;

    /** With an array's header this fills a cache line, so that in a large array each bucket is one line. */
    private static final int PADDING = 6;

    private static final int FIRST_BUCKETS = 128;
    private static final int MAX_BUCKETS = 1 << 27;

    /** From 64 MiB on, a larger table is so much slower to read that this one is filled further before it grows. */
    private static final int LARGE_BUCKETS = 1 << 20;

    private static final int GROWTH = 4;

    private volatile long[] words;
    private int maxBuckets;

    Table(long maxBytes) {
        maxBuckets = (int) Math.max(1, Math.min(MAX_BUCKETS, maxBytes / (BUCKET_WORDS * Long.BYTES)));
        words = new long[PADDING + BUCKET_WORDS * Math.min(FIRST_BUCKETS, maxBuckets)];
    }

    static int moverWins(int bounds) {
        return bounds & BOXES_MASK;
    }

    static int opponentWins(int bounds) {
        return (bounds >>> BOXES_BITS) & BOXES_MASK;
    }

    /** Returns what is known of a position, for {@link #moverWins} and {@link #opponentWins} to read. */
    int bounds(long first, long second) {
        long[] table = words;
        int bucket = bucket(table, first);
        int found = 0;
        for (int entry = 0; entry < BUCKET_WORDS; entry += 2) {
            long data = table[bucket + entry];
            found = matches(data, table[bucket + entry + 1], first, second) ? (int) data : found;
        }
        return found;
    }

    void store(long first, long second, int moverWins, int opponentWins, long nodes) {
        long work = Math.min(WORK_MASK, Long.SIZE - Long.numberOfLeadingZeros(nodes));
        put(words, first, (second & KEY_MASK) | (work << WORK_SHIFT) | ((long) opponentWins << BOXES_BITS) | moverWins);
    }

    /** Grows once so many entries would crowd it. Only one thread may call this; what others store meanwhile is lost. */
    void makeRoomFor(long entries) {
        long[] old = words;
        int buckets = old.length / BUCKET_WORDS;
        long room = (long) buckets * BUCKET_ENTRIES / (buckets < LARGE_BUCKETS ? 2 : 1);
        if (entries < room || buckets >= maxBuckets) {
            return;
        }
        // Near the cap it goes straight there, so that the old and the new table never need much more than the cap.
        int wanted = buckets > maxBuckets / (GROWTH * GROWTH) ? maxBuckets : GROWTH * buckets;
        long[] grown;
        try {
            grown = new long[PADDING + BUCKET_WORDS * wanted];
        } catch (OutOfMemoryError heapIsFull) {
            maxBuckets = wanted / 2;
            return;
        }
        for (int entry = PADDING; entry < old.length; entry += 2) {
            long data = old[entry];
            if (data != 0) {
                put(grown, old[entry + 1] ^ data, data);
            }
        }
        words = grown;
    }

    private static void put(long[] table, long first, long data) {
        int bucket = bucket(table, first);
        int victim = bucket;
        long leastWork = Long.MAX_VALUE;
        for (int entry = bucket; entry < bucket + BUCKET_WORDS; entry += 2) {
            long held = table[entry];
            long work = (held >>> WORK_SHIFT) & WORK_MASK;
            if (held == 0 || matches(held, table[entry + 1], first, data)) {
                victim = entry;
                break;
            }
            if (work < leastWork) {
                leastWork = work;
                victim = entry;
            }
        }
        table[victim] = data;
        table[victim + 1] = first ^ data;
    }

    private static boolean matches(long data, long check, long first, long second) {
        return ((data ^ check ^ first) | ((data ^ second) & KEY_MASK)) == 0;
    }

    private static int bucket(long[] table, long first) {
        return PADDING
                + BUCKET_WORDS * (int) (((first >>> Integer.SIZE) * (table.length / BUCKET_WORDS)) >>> Integer.SIZE);
    }
}
