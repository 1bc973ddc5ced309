package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.Naming;
import dev.gridgames.bench.process.Benchmarks;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/**
 * What a project may add to the harness, if plain JMH classes are not enough: rows whose inputs come from elsewhere, and
 * commands. It names its class for {@link ServiceLoader}, beside its benchmarks. Most projects need none.
 */
public interface Suites extends Naming {
    /**
     * The rows that a run asks for.
     *
     * @param full whether it takes the long list
     * @param input a file of the user's to time in place of the lists, or an empty string
     * @param included whether it takes a row of some name
     * @param withOptional whether it has any use for rows that are optional
     */
    record Selection(boolean full, String input, Predicate<String> included, boolean withOptional) {}

    /** Returns whether the rows of a JMH class come from here, and not from its own annotations. */
    default boolean drives(String className) {
        return false;
    }

    /** Returns its rows in the working tree, and tells the run which of them the report should feature. */
    default List<Timer> rows(Bench bench, Selection selection) throws IOException {
        BenchException.require(
                selection.input.isEmpty(), "bench.input is set, but this project's benchmarks take no input.");
        return List.of();
    }

    /** Returns a verdict on each of its rows that an older commit had, and that is no longer there. */
    default List<Entry> gone(Bench bench, String commit, Build old, Predicate<String> included) throws IOException {
        return List.of();
    }

    /** Returns the rows for {@code versus}, where a contender names no benchmark method. */
    default List<Timer> versus(Bench bench, List<Contender> contenders, List<String> workloads) throws IOException {
        Benchmarks listed = bench.builds.benchmarks();
        String unknown = contenders.stream()
                .map(Contender::name)
                .filter(name -> listed.named(name).isEmpty())
                .findFirst()
                .orElseThrow();
        List<String> known = listed.entries().stream()
                .map(BenchmarkListEntry::getUsername)
                .distinct()
                .toList();
        throw new BenchException(
                "'" + unknown + "' is no CLASS.METHOD of a benchmark. There are: " + String.join(", ", known) + ".");
    }

    /** Returns more commands for the launcher, as picocli's annotated objects. */
    default List<Object> commands() {
        return List.of();
    }
}
