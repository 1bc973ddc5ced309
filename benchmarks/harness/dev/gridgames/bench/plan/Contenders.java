package dev.gridgames.bench.plan;

import dev.gridgames.Solver;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.suite.Suite;
import dev.gridgames.suite.Suites;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns what a user types into contenders: a solver, with a revision or a range of them, a Java file or a jar. */
public final class Contenders {
    private final Home home;
    private final Builds builds;
    private final Git git;
    private final Jvm jvm;

    public Contenders(Home home, Builds builds, Jvm jvm) {
        this.home = home;
        this.builds = builds;
        this.git = new Git(home.project());
        this.jvm = jvm;
    }

    public List<Contender> parse(String text) throws IOException {
        if (text.endsWith(".java") || text.endsWith(".jar")) {
            Path file = Path.of(text);
            if (!Files.isRegularFile(file)) {
                throw new BenchException(text + ": no such file");
            }
            return text.endsWith(".jar") ? ofJar(file) : ofSource(file);
        }
        String[] parts = text.split("@", 2);
        if (parts.length == 1) {
            return List.of(Contender.of(text, builds.workingTree(), jvm));
        }
        String[] range = parts[1].split("\\.\\.", 2);
        return range.length == 1
                ? List.of(at(text, parts[0], git.require(parts[1]), ""))
                : timeline(parts[0], git.require(range[0]), git.require(range[1].isEmpty() ? "HEAD" : range[1]));
    }

    /** Returns the games that a contender plays, or throws with the names that its build does have. */
    public static List<String> games(Contender contender) throws IOException {
        if (!contender.build().extras().isEmpty()) {
            return contender.build().ask("games", contender.solver());
        }
        List<String> games = new ArrayList<>();
        Set<String> known = new LinkedHashSet<>();
        for (Suite<?, ?> suite : Suites.all()) {
            List<String> solvers = contender.build().ask("solvers", suite.game.id());
            known.addAll(solvers);
            if (solvers.contains(contender.solver()) || suite.yardstick.equals(contender.solver())) {
                games.add(suite.game.id());
            }
        }
        if (games.isEmpty()) {
            throw new BenchException("'" + contender.label() + "' names no solver. The solvers there are "
                    + String.join(", ", known) + ".");
        }
        return games;
    }

    /** Starts at {@code from}, and takes each later commit whose library differs from the one before. */
    private List<Contender> timeline(String solver, String from, String to) throws IOException {
        List<Contender> steps = new ArrayList<>(List.of(at(solver + "@" + Git.shorten(from), solver, from, "")));
        for (String commit : git.ofSources("rev-list", "--first-parent", "--reverse", from + ".." + to)) {
            Contender last = steps.get(steps.size() - 1);
            Contender step = at(solver + "@" + Git.shorten(commit), solver, commit, last.label());
            if (!step.build().differences(last.build()).isEmpty()) {
                steps.add(step);
            }
        }
        return steps;
    }

    private Contender at(String label, String solver, String commit, String follows) throws IOException {
        String subject = String.join("", git.lines("log", "-1", "--format=%s", commit));
        String origin = "The commit is " + Git.shorten(commit) + ", \"" + subject + "\".";
        return new Contender(label, solver, builds.of(commit), jvm, origin, follows, 1);
    }

    private List<Contender> ofJar(Path jar) throws IOException {
        Build build =
                builds.workingTree().with(Files.copy(jar, home.newFolder("jar").resolve("user.jar")));
        return solversAmong(
                build.ask("services"), build, jar, "lists no solver in META-INF/services/" + Solver.class.getName());
    }

    /** Compiles a file, and whatever it needs from its own folder. */
    private List<Contender> ofSource(Path source) throws IOException {
        Path classes = home.newFolder("classes");
        Build build = builds.workingTree().with(classes);
        String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
        String folder = source.toAbsolutePath().getParent().toString();
        Child compiler = Child.run(new ProcessBuilder(
                javac,
                "--release",
                "17",
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                build.classPathText(),
                "-sourcepath",
                folder,
                "-d",
                classes.toString(),
                source.toAbsolutePath().toString()));
        if (compiler.status() != 0) {
            throw new BenchException(
                    source + " does not compile:\n" + compiler.errors().strip());
        }
        String classFile = source.getFileName().toString().replaceFirst("\\.java$", ".class");
        List<String> names = Disk.files(classes).stream()
                .filter(file -> file.endsWith(classFile))
                .map(file -> classes.relativize(file)
                        .toString()
                        .replaceFirst("\\.class$", "")
                        .replace(File.separatorChar, '.'))
                .toList();
        return solversAmong(
                names,
                build,
                source,
                "needs a public class of its own name that implements Solver for one of the games, with a public constructor that takes no arguments");
    }

    private List<Contender> solversAmong(List<String> classes, Build build, Path file, String otherwise)
            throws IOException {
        List<Contender> found = new ArrayList<>();
        for (String name : classes) {
            if (!build.ask("games", name).isEmpty()) {
                found.add(new Contender(
                        name.replaceFirst(".*[.$]", ""),
                        name,
                        build,
                        jvm,
                        "It comes from " + file.getFileName() + ".",
                        "",
                        1));
            }
        }
        if (found.isEmpty()) {
            throw new BenchException(file + " " + otherwise + ".");
        }
        return found;
    }
}
