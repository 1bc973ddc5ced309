package dev.gridgames.suite.plugin;

import dev.gridgames.bench.plan.Contender;
import dev.gridgames.suite.Roster;
import java.util.List;

/** A contender, with what its build can time. Its name is that of an entry of the roster, or of a user's class. */
record Player(Contender contender, Roster roster) {
    /** Returns what it is in each game that it plays. */
    List<Roster.Entry> entries() {
        return roster.entries().stream()
                .filter(entry -> contender.name().equals(entry.outside().isEmpty() ? entry.name() : entry.outside()))
                .toList();
    }
}
