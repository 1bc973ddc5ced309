package dev.gridgames.bench.run;

/** Why a row has no time: a refusal, a wrong answer, a crash or a time-out. It ends that row, and no other. */
public final class RowFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether the contender does not take the workload, which is no fault. */
    public final boolean isRefusal;

    private RowFailure(String problem, boolean isRefusal) {
        super(problem);
        this.isRefusal = isRefusal;
    }

    public RowFailure(String problem) {
        this(problem, false);
    }

    public static RowFailure refusal(String reason) {
        return new RowFailure(reason, true);
    }
}
