package dev.gridgames.bench.plan;

import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.suite.Roster;
import java.util.List;

/**
 * Something to time, in one build and on one JVM.
 *
 * @param name that of an entry of the roster, of a user's class, or of a benchmark method
 * @param origin where the build comes from, in a sentence, or an empty string
 * @param follows the label of the same contender in the build before, or an empty string
 */
public record Contender(String label, String name, Build build, Roster roster, Jvm jvm, String origin, String follows) {
    /** Returns what it is in each game that it plays. A benchmark method plays none. */
    public List<Roster.Entry> entries() {
        return roster.entries().stream()
                .filter(entry -> name.equals(entry.outside().isEmpty() ? entry.name() : entry.outside()))
                .toList();
    }
}
