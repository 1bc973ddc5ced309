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
    private Object[] positions = new Object[16];
    private long[] lines = new long[16];
    private int size;

    void add(P position, long line) {
        if (size == lines.length) {
            positions = Arrays.copyOf(positions, 4 * size);
            lines = Arrays.copyOf(lines, 4 * size);
        }
        positions[size] = position;
        lines[size++] = line;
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
