package dev.gridgames.bits;

/**
 * The ones in a line of bits, packed in a long: {@link #NONE}, a single run from {@link #first} to {@link #last}
 * (counted from 1), or {@link #BROKEN} for more than one run.
 */
public final class Run {
    public static final long NONE = 0;
    public static final long BROKEN = -1;

    private Run() {}

    public static long of(int first, int last) {
        return (long) last << 32 | first;
    }

    public static int first(long run) {
        return (int) run;
    }

    public static int last(long run) {
        return (int) (run >>> 32);
    }

    public static int length(long run) {
        return run == NONE ? 0 : last(run) - first(run) + 1;
    }

    /** Returns whether a word holds more than one run: adding its lowest one carries through the first run alone. */
    public static boolean isBroken(long bits) {
        return ((bits + Long.lowestOneBit(bits)) & bits) != 0;
    }

    /** Returns the position in a line of the lowest one in this word of it. */
    public static int firstInWord(long bits, int word) {
        return (word << 6) + Long.numberOfTrailingZeros(bits) + 1;
    }

    /** Returns the ones in a line that is clear but for this word of it. */
    public static long inWord(long bits, int word) {
        if (isBroken(bits)) {
            return BROKEN;
        }
        return bits == 0 ? NONE : of(firstInWord(bits, word), ((word + 1) << 6) - Long.numberOfLeadingZeros(bits));
    }

    /** Returns one word of the line whose ones are this run, which must not be broken. */
    public static long bits(long run, int word) {
        return Bits.between(first(run) - 1, last(run), word);
    }

    /** Returns the ones of two parts of a line. */
    public static long join(long left, long right) {
        if (left == NONE || right == NONE) {
            return left | right;
        }
        return left != BROKEN && last(left) + 1 == first(right) ? of(first(left), last(right)) : BROKEN;
    }

    /** Returns the run once every bit from {@code position} to {@code size} is flipped. Positions must ascend. */
    public static long toggle(long run, int position, int size) {
        if (run == NONE) {
            return of(position, size);
        }
        return last(run) == size ? of(first(run), position - 1) : BROKEN;
    }
}
