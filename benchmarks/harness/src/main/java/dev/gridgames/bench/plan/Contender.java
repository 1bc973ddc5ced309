package dev.gridgames.bench.plan;

import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Jvm;
import java.util.Collection;

/**
 * Something to time, in one build and on one JVM.
 *
 * @param label its name, with what tells it from others of that name
 * @param name that of a benchmark method, or anything that the {@link Suites} know
 * @param origin where the build comes from, in a sentence, or an empty string
 * @param follows the label of the same contender in the build before, or an empty string
 */
public record Contender(String label, String name, Build build, Jvm jvm, String origin, String follows) {
    /** Returns a label, with a number after it if it is taken. */
    public static String unused(String label, Collection<String> taken) {
        String candidate = label;
        for (int number = 2; taken.contains(candidate); number++) {
            candidate = label + " #" + number;
        }
        return candidate;
    }
}
