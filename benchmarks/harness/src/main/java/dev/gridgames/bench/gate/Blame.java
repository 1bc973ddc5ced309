package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.run.Samples;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;

/**
 * Leads from a row that has lost speed to the lines of the project's own code that cost it.
 *
 * @param ran the changed methods that the row ran
 */
record Blame(Home home, Trial trial, List<Tripwires.Change> ran) {
    private static final int MOST_NAMED = 4;

    /** Says where the time and the bytes grew most, given the profiles of both builds. */
    List<String> growth(Samples before, Samples now, Entry entry) {
        Row old = trial.baseline.row;
        Row current = trial.current.row;
        List<String> sentences = new ArrayList<>();
        if (entry.ratio.value() > Row.CLOSE) {
            sentences.add("The time grew "
                    + where(of(entry, before), entry.baselineNanos, of(entry, now), entry.currentNanos, Numbers::time));
        }
        if (Fork.isRise(old.bytes(), current.bytes())) {
            sentences.add("The bytes grew "
                    + where(before.bytes(), old.bytes(), now.bytes(), current.bytes(), Numbers::bytes));
        }
        return sentences;
    }

    /** Names the changed methods that the row ran, with those under which it spent most time first. */
    static List<String> changedMethods(List<Tripwires.Change> ran, List<Samples.Stack> stacks) {
        boolean anyEdited = ran.stream().anyMatch(Tripwires.Change::edited);
        Map<Tripwires.Change, Long> samples = new LinkedHashMap<>();
        ran.stream()
                .filter(change -> change.edited() || !anyEdited)
                .forEach(change -> samples.put(
                        change,
                        stacks.stream()
                                .filter(stack -> stack.frames().stream().anyMatch(change::isAt))
                                .count()));
        if (samples.isEmpty()) {
            return List.of(
                    "It ran no changed method, so look at what else has changed, such as a resource or a dependency.");
        }
        List<String> named = samples.keySet().stream()
                .sorted(Comparator.comparing(change -> -samples.get(change)))
                .map(change ->
                        new Samples.Frame(change.type(), change.method(), 0).name() + " (" + change.place() + ")")
                .toList();
        return List.of((anyEdited ? "The changed methods that it ran: " : "It ran these methods of a changed class: ")
                + Numbers.some(named, MOST_NAMED) + ".");
    }

    /** JMH names its loop around each method of a group after that method. */
    private static List<Samples.Stack> of(Entry entry, Samples samples) {
        return samples.time().stream()
                .filter(stack -> entry.member.isEmpty() || stack.has(entry.member + "_"))
                .toList();
    }

    private String where(
            List<Samples.Stack> before,
            double oldTotal,
            List<Samples.Stack> now,
            double total,
            DoubleFunction<String> format) {
        Map<String, Boolean> own = new HashMap<>();
        return Growth.largest(
                        before, oldTotal, now, total, type -> own.computeIfAbsent(type, this::isOwn), this::isEdited)
                .map(growth -> "most at " + file(growth.frame().type()).replaceFirst(".*/", "") + ":"
                        + growth.frame().line() + ", in " + growth.frame().name() + ": " + format.apply(growth.now())
                        + " an operation, against "
                        + (growth.before() > 0 ? format.apply(growth.before()) : "little or none") + ".")
                .orElse("without any one of your methods standing out.");
    }

    private boolean isEdited(Samples.Frame frame) {
        return ran.stream().anyMatch(change -> change.edited() && change.isAt(frame));
    }

    private boolean isOwn(String type) {
        return home.project().sourceRoots().stream()
                .anyMatch(root -> new File(home.top().resolve(root).toFile(), file(type)).exists());
    }

    private static String file(String type) {
        return type.replaceFirst("\\$.*", "").replace('.', '/') + ".java";
    }
}
