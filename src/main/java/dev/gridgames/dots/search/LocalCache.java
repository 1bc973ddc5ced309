package dev.gridgames.dots.search;

/**
 * One thread's latest bound for each of the positions that it met lately, by {@link Graph#parts}. Most moves lead to a
 * position that was reached in another order, and this answers them with no move made and no graph hashed.
 *
 * <p>The key is multiplied by an odd number, which loses nothing. The top bits of the product choose the slot, and the
 * slot holds all the others, so a match is exact:
 *
 * <pre>
 *  63                                  12   11     10    9             0
 * +--------------------------------------+------+-------+---------------+
 * |    the low 52 bits of the product    | upper| lower | bound + 512   |
 * +--------------------------------------+------+-------+---------------+
 * </pre>
 */
final class LocalCache {
    private static final int MIN_SLOT_BITS = 12;

    /** Half a megabyte, which stays in a core's own cache. */
    private static final int MAX_SLOTS = 1 << 16;

    private static final int UPPER = 1 << 11;
    private static final int LOWER = 1 << 10;
    private static final int BOUND_MASK = LOWER - 1;
    private static final int OFFSET = Link.MAX_BOXES + 1;
    private static final long ODD = 0x9E3779B97F4A7C15L;

    private final int maxSlots;
    private long[] slots = new long[1 << MIN_SLOT_BITS];
    private int shift = Long.SIZE - MIN_SLOT_BITS;
    private long entries;

    LocalCache(long maxBytes) {
        maxSlots = (int) Math.min(MAX_SLOTS, maxBytes / Long.BYTES);
    }

    long bytes() {
        // The collector may round an array of this size up to twice as much.
        return 2L * slots.length * Long.BYTES;
    }

    /** Returns what is known of a position, for {@link #atLeast} and {@link #atMost} to read. */
    int find(long parts) {
        long product = parts * ODD;
        long found = slots[(int) (product >>> shift)] ^ (product << MIN_SLOT_BITS);
        return (int) (found & (((found >>> MIN_SLOT_BITS) - 1) >> 63));
    }

    static int atLeast(int found) {
        return (found & BOUND_MASK & (found << 21 >> 31)) - OFFSET;
    }

    static int atMost(int found) {
        return OFFSET - (-found & BOUND_MASK & (found << 20 >> 31));
    }

    void put(long parts, int bound, boolean isLower) {
        long product = parts * ODD;
        slots[(int) (product >>> shift)] = (product << MIN_SLOT_BITS) | (isLower ? LOWER : UPPER) | (bound + OFFSET);
    }

    /** Counts so many more entries. Once they would crowd it, it grows and forgets everything. */
    void makeRoomFor(int more, MemoryShare memory) {
        entries += more;
        if (entries > slots.length && 4L * slots.length <= maxSlots && memory.take(4 * bytes(), 4 * bytes()) > 0) {
            slots = new long[4 * slots.length];
            shift -= 2;
        }
    }
}
