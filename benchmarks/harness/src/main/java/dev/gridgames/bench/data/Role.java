package dev.gridgames.bench.data;

/** What a contender is there for. */
public enum Role {
    /** It is ranked against the others. */
    RIVAL,
    /** It is no rival, and gives their times a scale. */
    SCALE,
    /** It has a workload to itself. */
    ALONE
}
