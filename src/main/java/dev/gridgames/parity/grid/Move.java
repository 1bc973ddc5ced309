package dev.gridgames.parity.grid;

import dev.gridgames.Output;

/** A play, as the eight fields of its line of output. */
public record Move(
        int top, int left, int bottom, int right, int pivotRow, int pivotColumn, boolean horizontal, int after)
        implements Verdict {
    public Area subgrid() {
        return new Area(top, left, bottom, right);
    }

    public String pivot() {
        return Area.nameOfCell(pivotRow, pivotColumn);
    }

    public CutLine cut() {
        return new CutLine(horizontal, after);
    }

    @Override
    public void print(Output output) {
        output.ascii("YES ")
                .number(top, ' ')
                .number(left, ' ')
                .number(bottom, ' ')
                .number(right, ' ');
        output.number(pivotRow, ' ').number(pivotColumn, ' ');
        output.letter(horizontal ? 'H' : 'V', ' ').number(after, '\n');
    }
}
