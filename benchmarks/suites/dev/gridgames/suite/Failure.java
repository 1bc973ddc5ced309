package dev.gridgames.suite;

/** Why a row has no time: a wrong answer, a crash or a time-out. It ends that row, and no other. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The place in its workload of the case that failed, from 0, or -1 if no one case is to blame. */
    public final int index;

    /** Whether the answer has proved itself, so that it is the expected one that is wrong. */
    public final boolean disproves;

    public Failure(String problem) {
        this(-1, problem, false);
    }

    public Failure(int index, String problem, boolean disproves) {
        super(problem);
        this.index = index;
        this.disproves = disproves;
    }
}
