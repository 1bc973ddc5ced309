package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.run.Bench;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Turns what a user types into contenders: a name, with or without a revision or a range of them. */
public record Contenders(Bench bench, List<String> classPath) {
    /** Returns them on the running JVM. */
    public List<Contender> parse(String text) throws IOException {
        Git git = bench.home.git();
        String[] parts = text.split("@", 2);
        if (parts.length == 1 || new File(text).isFile()) {
            return List.of(new Contender(text, text, bench.builds.workingTree().with(classPath), Jvm.RUNNING, "", ""));
        }
        String[] range = parts[1].split("\\.\\.", 2);
        return range.length == 1
                ? List.of(at(text, parts[0], git.require(parts[1])))
                : timeline(parts[0], git.require(range[0]), git.require(range[1].isEmpty() ? "HEAD" : range[1]));
    }

    /** Starts at the parent of the first commit that {@code from} lacks, and takes each commit that changes the code. */
    private List<Contender> timeline(String name, String from, String to) throws IOException {
        Git git = bench.home.git();
        List<String> range = git.lines("rev-list", "--first-parent", "--reverse", from + ".." + to);
        if (range.isEmpty()) {
            throw new BenchException("The range has no commit: " + Git.shorten(to) + " is not after "
                    + Git.shorten(from) + ". Give the older revision first.");
        }
        List<String> commits =
                new ArrayList<>(git.commit(range.get(0) + "^").stream().toList());
        commits.addAll(git.linesOn(
                bench.home.project().codeSources().paths(),
                "rev-list",
                "--first-parent",
                "--reverse",
                from + ".." + to));
        List<Contender> steps = new ArrayList<>();
        for (String commit : commits) {
            try {
                Contender step = at(name + "@" + Git.shorten(commit), name, commit);
                if (steps.isEmpty()
                        || !step.build()
                                .code()
                                .isSameAs(steps.get(steps.size() - 1).build().code())) {
                    steps.add(step);
                }
            } catch (BenchException broken) {
                System.out.println(broken.getMessage());
                bench.run.notes.add("The commit " + describe(commit)
                        + ", does not build and was skipped, so any change of its own counts for the next commit.");
            }
        }
        if (steps.isEmpty()) {
            throw new BenchException("No commit of the range builds.");
        }
        return steps;
    }

    private Contender at(String label, String name, String commit) throws IOException {
        Build build = bench.builds.of(commit).with(classPath);
        return new Contender(label, name, build, Jvm.RUNNING, "The commit is " + describe(commit) + ".", "");
    }

    private String describe(String commit) throws IOException {
        return Git.shorten(commit) + ", \"" + bench.home.git().subject(commit) + "\"";
    }
}
