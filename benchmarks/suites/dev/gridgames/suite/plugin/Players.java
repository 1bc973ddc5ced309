package dev.gridgames.suite.plugin;

import static dev.gridgames.bench.data.BenchException.require;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.suite.Roster;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** Finds the solvers that the contenders of {@code versus} stand for: one of ours by name, a Java file, or a jar. */
final class Players {
    private final Bench bench;
    private final Map<String, Roster> rosters = new HashMap<>();
    private final Map<String, List<Player>> files = new HashMap<>();

    Players(Bench bench) {
        this.bench = bench;
    }

    List<Player> of(List<Contender> contenders) throws IOException {
        Map<String, Player> players = new LinkedHashMap<>();
        for (Contender typed : contenders) {
            if (!typed.name().matches(".*\\.(java|jar)")) {
                players.put(typed.label(), named(typed));
                continue;
            }
            for (Player solver : inFile(typed)) {
                Contender found = solver.contender();
                String label = Contender.unused(
                        found.label() + typed.label().substring(typed.name().length()), players.keySet());
                players.put(
                        label,
                        new Player(
                                new Contender(label, found.name(), found.build(), typed.jvm(), found.origin(), ""),
                                solver.roster()));
            }
        }
        return List.copyOf(players.values());
    }

    private Player named(Contender typed) {
        Roster roster = rosters.computeIfAbsent(
                typed.build().classPath(), unused -> Uncheck.get(() -> Asker.roster(bench, typed.build(), List.of())));
        Player player = new Player(typed, roster);
        String solvers = roster.entries().stream()
                .filter(Roster.Entry::isSolver)
                .map(Roster.Entry::name)
                .distinct()
                .collect(Collectors.joining(", "));
        require(
                typed.build().benchmarks().named(typed.name()).isEmpty(),
                typed.name() + " is a benchmark method, and the other contenders are not.");
        require(
                !player.entries().isEmpty(),
                "'" + typed.label() + "' names no solver, and no CLASS.METHOD of a benchmark. The solvers are "
                        + solvers + ".");
        return player;
    }

    private List<Player> inFile(Contender typed) {
        Path file = Path.of(typed.name()).toAbsolutePath();
        require(Files.isRegularFile(file), typed.name() + ": no such file");
        return files.computeIfAbsent(
                typed.name(),
                name -> Uncheck.get(
                        () -> name.endsWith(".jar") ? ofJar(file, typed.build()) : ofSource(file, typed.build())));
    }

    private List<Player> ofJar(Path jar, Build base) throws IOException {
        Build build = base.with(List.of(bench.home.copyOf(jar).toString()));
        return solversOf(build, List.of(), jar, "lists no solver in META-INF/services/dev.gridgames.Solver");
    }

    /** Compiles a file, and whatever it needs from its own folder, or from the tree that its package is part of. */
    private List<Player> ofSource(Path source, Build base) throws IOException {
        Path classes = bench.home.newFolder("classes");
        Build build = base.with(List.of(classes.toString()));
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

    private List<Player> solversOf(Build build, List<String> classes, Path file, String otherwise) throws IOException {
        Roster roster = Asker.roster(bench, build, classes);
        String origin = "It comes from " + file.getFileName() + ".";
        List<Player> found = roster.entries().stream()
                .filter(solver -> classes.isEmpty() ? !solver.outside().isEmpty() : classes.contains(solver.outside()))
                .map(solver -> new Player(
                        new Contender(solver.name(), solver.outside(), build, Jvm.RUNNING, origin, ""), roster))
                .distinct()
                .toList();
        require(!found.isEmpty(), Disk.shown(file) + " " + otherwise + ".");
        return found;
    }
}
