package dev.gridgames.bench.data;

/** Knows a project's own rows where a file does not describe them: in JMH's JSON, and in formats 1 and 2. */
public interface Naming {
    /** Gives a row the name that it has in today's runs, and returns what its contender is there for. */
    default Role recognise(Row row) {
        return Role.RIVAL;
    }
}
