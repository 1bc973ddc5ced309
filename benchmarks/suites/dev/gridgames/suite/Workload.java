package dev.gridgames.suite;

import java.nio.file.Path;
import java.util.List;

/** One line of {@code benchmarks/workloads.toml}, which explains the fields. {@code file} is a user's own cases. */
public final class Workload {
    public static final String DEFAULT_LIST = "default";

    public String name = "";
    public String list = DEFAULT_LIST;
    public Times times = Times.SOLVE;
    public List<String> skip = List.of();
    public boolean yardstick;
    public List<String> cases = List.of();
    public int count;
    public int repeat = 1;
    public long largest = 1;
    public Form form = Form.PLAIN;
    public String command = "";
    public String answer = "";
    public int prints;
    public double tolerance;
    public String about = "";
    public String file = "";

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

    public static Workload generated(String name, int count, long largest) {
        Workload workload = new Workload();
        workload.name = name;
        workload.count = count;
        workload.largest = largest;
        return workload;
    }

    public static Workload ofFile(String name, Path file, Times times) {
        Workload workload = generated(name, 0, 1);
        workload.times = times;
        workload.about = "The cases of " + file.getFileName() + ".";
        workload.file = file.toAbsolutePath().toString();
        return workload;
    }

    public String game() {
        return name.split("/", 2)[0];
    }

    public List<Shape> shapes() {
        List<String> names = cases.isEmpty() ? List.of(name.split("/", 2)[1]) : cases;
        return file.isEmpty() ? names.stream().map(Shape::of).toList() : List.of();
    }

    /** Returns whether a default run times it only if an edit reaches it. That run is about the strategies. */
    public boolean isOptional() {
        return times != Times.SOLVE;
    }

    /** Returns whether one operation takes every case, and not just the next of a pool. */
    public boolean isAllAtOnce() {
        return count > 0 || !file.isEmpty() || times != Times.SOLVE;
    }
}
