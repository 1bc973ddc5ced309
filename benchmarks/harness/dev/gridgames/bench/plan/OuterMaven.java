package dev.gridgames.bench.plan;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** How the Maven that started the harness was set up, so that a baseline is built the same way. The pom fills these in. */
public final class OuterMaven {
    private static final Pattern DEFINITION = Pattern.compile(" (?:-D ?|--define[ =])([\\w.-]+)");

    @Option(names = "--maven-settings", hidden = true)
    String settings = "";

    @Option(names = "--maven-global-settings", hidden = true)
    String globalSettings = "";

    @Option(names = "--maven-repository", hidden = true)
    String repository = "";

    @Option(names = "--maven-offline", hidden = true, arity = "1")
    boolean offline;

    @Option(names = "--maven-profiles", hidden = true)
    String profiles = "";

    public List<String> command() {
        return command(System.getProperties());
    }

    List<String> command(Properties system) {
        String script = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        String home = system.getProperty("maven.home");
        if (home == null) {
            return List.of(script);
        }
        List<String> command =
                new ArrayList<>(List.of(Path.of(home, "bin", script).toString()));
        // Maven names its default files whether or not they exist, and refuses to be given one that does not.
        Map.of("--settings", settings, "--global-settings", globalSettings).forEach((option, file) -> {
            if (Files.isRegularFile(Path.of(file))) {
                command.addAll(List.of(option, Path.of(file).toAbsolutePath().toString()));
            }
        });
        if (offline) {
            command.add("--offline");
        }
        // The linters change no byte of the jar.
        Pattern.compile("[\\[\\], ]+")
                .splitAsStream(profiles)
                .filter(profile -> !profile.isEmpty() && !profile.equals("lint"))
                .forEach(profile -> command.add("-P" + profile));
        DEFINITION
                .matcher(system.getProperty("sun.java.command", ""))
                .results()
                .map(definition -> definition.group(1))
                .filter(name -> system.containsKey(name) && !name.startsWith("bench."))
                .forEach(name -> command.add("-D" + name + "=" + system.getProperty(name)));
        if (!repository.isEmpty()) {
            command.add("-Dmaven.repo.local=" + repository);
        }
        return command;
    }
}
