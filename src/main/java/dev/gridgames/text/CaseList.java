package dev.gridgames.text;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/**
 * Positions, each with the line of its header.
 *
 * @param <P> the position
 */
final class CaseList<P> extends AbstractList<P> {
    /** A loop is compiled sooner if it is short and often called. */
    static final int FEW = 64;

    private static final int SPARE = FEW;

    private Object[] positions = new Object[SPARE];
    private long[] lines = new long[SPARE];
    private int size;

    void add(P position, long line) {
        if (size == lines.length) {
            positions = Arrays.copyOf(positions, 4 * size);
            lines = Arrays.copyOf(lines, 4 * size);
        }
        positions[size] = position;
        lines[size++] = line;
    }

    /** Returns the positions from this one on. */
    CaseList<P> from(int first) {
        CaseList<P> rest = new CaseList<>();
        for (int index = first; index < size; index++) {
            rest.add(get(index), lines[index]);
        }
        return rest;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    @SuppressWarnings("unchecked") // Only add stores them.
    public P get(int index) {
        return (P) positions[Objects.checkIndex(index, size)];
    }

    long line(int index) {
        return lines[index];
    }
}
