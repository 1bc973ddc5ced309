package dev.gridgames.suite;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;

/** One line of {@code benchmarks/workloads.toml}, which explains the fields. {@code file} is a user's own cases. */
public record Workload(
        String name,
        String list,
        Times times,
        List<String> skip,
        Boolean yardstick,
        List<String> cases,
        Integer count,
        Integer repeat,
        Long largest,
        Form form,
        String command,
        String answer,
        Integer prints,
        Double tolerance,
        String about,
        String file) {
    public static final String DEFAULT_LIST = "default";

    /** What is timed. All but a solve have one contender in a build, which has this label. */
    public enum Times {
        SOLVE(""),
        READ("reader"),
        TEXT("reader-and-solver"),
        COMMAND("command");

        public final String label;

        Times(String label) {
            this.label = label;
        }
    }

    public enum Form {
        PLAIN,
        CRLF,
        COMMAS
    }

    public Workload {
        if (name == null || !name.contains("/")) {
            throw new IllegalArgumentException("the workload '" + name + "' does not start with a game and a slash");
        }
        list = requireNonNullElse(list, DEFAULT_LIST);
        times = requireNonNullElse(times, Times.SOLVE);
        skip = requireNonNullElse(skip, List.of());
        yardstick = requireNonNullElse(yardstick, false);
        cases = requireNonNullElse(cases, List.of(name.split("/", 2)[1]));
        count = requireNonNullElse(count, 0);
        repeat = requireNonNullElse(repeat, 1);
        largest = requireNonNullElse(largest, 1L);
        form = requireNonNullElse(form, Form.PLAIN);
        command = requireNonNullElse(command, "");
        answer = requireNonNullElse(answer, "");
        prints = requireNonNullElse(prints, 0);
        tolerance = requireNonNullElse(tolerance, 0.0);
        about = requireNonNullElse(about, "");
        file = requireNonNullElse(file, "");
        if (command.isEmpty() == (times == Times.COMMAND)) {
            throw new IllegalArgumentException("the workload '" + name + "' needs a command exactly if it times one");
        }
    }

    public static Workload generated(String name, int count, long largest) {
        return new Workload(
                name, null, null, null, null, null, count, null, largest, null, null, null, null, null, null, null);
    }

    public static Workload ofFile(String name, Path file, Times times) {
        String about = "The cases of " + file.getFileName() + ".";
        return new Workload(
                name,
                null,
                times,
                null,
                null,
                List.of(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                about,
                file.toString());
    }

    public String game() {
        return name.split("/", 2)[0];
    }

    public List<Shape> shapes() {
        return cases.stream().map(Shape::of).toList();
    }

    /** Returns whether one operation takes every case, and not just the next of a pool. */
    public boolean isAllAtOnce() {
        return count > 0 || !file.isEmpty() || times != Times.SOLVE;
    }

    /** Returns these cases as the input of a program, which solves all of them. A judge's has few and no repeats. */
    public Workload asOneText(boolean forJudge) {
        int each = count > 0 || !file.isEmpty()
                ? count
                : Math.min(forJudge ? 20 : Integer.MAX_VALUE, shapes().get(0).poolSize());
        return new Workload(
                name,
                list,
                null,
                null,
                null,
                cases,
                each,
                forJudge ? 1 : repeat,
                largest,
                form,
                null,
                null,
                null,
                tolerance,
                about,
                file);
    }
}
