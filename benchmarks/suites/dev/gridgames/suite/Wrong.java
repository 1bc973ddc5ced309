package dev.gridgames.suite;

/** A failure on one case. */
public final class Wrong extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The case's place in its workload, from 0. */
    public final int index;

    /** Whether the answer has proved itself, so that it is the expected one that is wrong. */
    public final boolean disproves;

    public Wrong(int index, String problem, boolean disproves) {
        super(problem);
        this.index = index;
        this.disproves = disproves;
    }
}
