package dev.gridgames.bench.plan;

import static dev.gridgames.bench.data.BenchException.require;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Builds;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.suite.Roster;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns what a user types into contenders: a name, with a revision or a range of them, a Java file or a jar. */
public final class Contenders {
    private final Bench bench;
    private final Builds builds;
    private final Git git;
    private final List<String> classPath;
    private @Nullable Roster workingRoster;

    /** {@code classPath} holds the libraries that outside solvers need. */
    public Contenders(Bench bench, List<String> classPath) {
        this.bench = bench;
        this.builds = bench.builds;
        this.git = bench.home.git();
        this.classPath = classPath;
    }

    /** Returns them on the running JVM. */
    public List<Contender> parse(String text) throws IOException {
        if (text.endsWith(".java") || text.endsWith(".jar")) {
            Path file = Path.of(text).toAbsolutePath();
            if (!Files.isRegularFile(file)) {
                throw new BenchException(text + ": no such file");
            }
            return text.endsWith(".jar") ? ofJar(file) : ofSource(file);
        }
        String[] parts = text.split("@", 2);
        if (parts.length == 1) {
            workingRoster = workingRoster == null ? workingTree().roster(List.of()) : workingRoster;
            return List.of(new Contender(text, text, workingTree(), workingRoster, Jvm.RUNNING, "", ""));
        }
        String[] range = parts[1].split("\\.\\.", 2);
        return range.length == 1
                ? List.of(at(text, parts[0], git.require(parts[1])))
                : timeline(parts[0], git.require(range[0]), git.require(range[1].isEmpty() ? "HEAD" : range[1]));
    }

    /** Starts at the parent of the first commit that {@code from} lacks, and takes each commit that changes the library. */
    private List<Contender> timeline(String name, String from, String to) throws IOException {
        List<String> range = git.lines("rev-list", "--first-parent", "--reverse", from + ".." + to);
        if (range.isEmpty()) {
            throw new BenchException("The range has no commit: " + Git.shorten(to) + " is not after "
                    + Git.shorten(from) + ". Give the older revision first.");
        }
        List<String> commits =
                new ArrayList<>(git.commit(range.get(0) + "^").stream().toList());
        commits.addAll(git.ofSources("rev-list", "--first-parent", "--reverse", from + ".." + to));
        List<Contender> steps = new ArrayList<>();
        for (String commit : commits) {
            try {
                Contender step = at(name + "@" + Git.shorten(commit), name, commit);
                if (steps.isEmpty()
                        || !step.build()
                                .differences(steps.get(steps.size() - 1).build())
                                .isEmpty()) {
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
        Build build = new Build(builds.of(commit).library(), builds.suites(), classPath);
        return new Contender(
                label,
                name,
                build,
                build.roster(List.of()),
                Jvm.RUNNING,
                "The commit is " + describe(commit) + ".",
                "");
    }

    private String describe(String commit) throws IOException {
        return Git.shorten(commit) + ", \"" + String.join("", git.lines("log", "-1", "--format=%s", commit)) + "\"";
    }

    private List<Contender> ofJar(Path jar) throws IOException {
        Path copy = Files.copy(jar, bench.home.newFolder("jar").resolve("user.jar"));
        Build build = workingTree().with(List.of(copy.toString()));
        return solversOf(build, List.of(), jar, "lists no solver in META-INF/services/dev.gridgames.Solver");
    }

    /** Compiles a file, and whatever it needs from its own folder, or from the tree that its package is part of. */
    private List<Contender> ofSource(Path source) throws IOException {
        Path classes = bench.home.newFolder("classes");
        Build build = workingTree().with(List.of(classes.toString()));
        Matcher declared = Pattern.compile("(?m)^\\W*package\\s+([\\w.]+)\\s*;").matcher(Disk.readText(source));
        String prefix = declared.find() ? declared.group(1) + "." : "";
        // The compiler looks for a package's files in folders of its name, wherever the user has put them.
        Path tree = bench.home.newFolder("sources");
        Path folder = tree.resolve(prefix.replace('.', '/'));
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(source.getParent(), "*.java")) {
            for (Path sibling : siblings) {
                Disk.copyTree(sibling, folder.resolve(sibling.getFileName()));
            }
        }
        Path root = source.getParent();
        for (int depth = StringUtils.countMatches(prefix, '.'); depth > 0 && root.getParent() != null; depth--) {
            root = root.getParent();
        }
        String file = tree.relativize(folder.resolve(source.getFileName())).toString();
        List<String> javac = Shell.words(
                List.of(Jvm.tool("javac"), "-cp", build.classPath(), "-sourcepath", "." + File.pathSeparator + root),
                Shell.split("-J-XX:TieredStopAtLevel=1 --release 17 -encoding UTF-8 -proc:none"),
                List.of("-d", classes.toString(), file));
        Child.Ended compiler = new Child(tree, javac).run();
        require(compiler.succeeded(), Disk.shown(source) + " does not compile:\n" + compiler.errors());
        String name = prefix + source.getFileName().toString().replaceFirst("\\.java$", "");
        return solversOf(
                build,
                Files.exists(classes.resolve(name.replace('.', '/') + ".class")) ? List.of(name) : List.of(),
                source,
                "needs a public class of its own name that implements Solver for one of the games, with a public constructor that takes no arguments");
    }

    private List<Contender> solversOf(Build build, List<String> classes, Path file, String otherwise)
            throws IOException {
        Roster roster = build.roster(classes);
        List<Contender> found = roster.entries().stream()
                .filter(solver -> classes.isEmpty() ? !solver.outside().isEmpty() : classes.contains(solver.outside()))
                .map(solver -> new Contender(
                        solver.name(),
                        solver.outside(),
                        build,
                        roster,
                        Jvm.RUNNING,
                        "It comes from " + file.getFileName() + ".",
                        ""))
                .distinct()
                .toList();
        if (found.isEmpty()) {
            throw new BenchException(Disk.shown(file) + " " + otherwise + ".");
        }
        return found;
    }

    private Build workingTree() throws IOException {
        return builds.workingTree().with(classPath);
    }
}
