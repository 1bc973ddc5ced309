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
    private static final int SPARE = 16;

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

    /** Adds positions whose lines are counted from a later one. */
    void addAll(CaseList<P> more, long linesBefore) {
        int total = size + more.size;
        if (total >= lines.length) {
            positions = Arrays.copyOf(positions, total + SPARE);
            lines = Arrays.copyOf(lines, total + SPARE);
        }
        System.arraycopy(more.positions, 0, positions, size, more.size);
        for (int index = 0; index < more.size; index++) {
            lines[size + index] = linesBefore + more.lines[index];
        }
        size = total;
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
