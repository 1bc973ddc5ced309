package dev.gridgames.bench.process;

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
    private static final Pattern DEFINITION = Pattern.compile("(?:^\\{|, )([\\w.-]+)=");

    /** The properties and profiles that change no byte of the library's jar. */
    private static final Pattern HARMLESS =
            Pattern.compile("|lint|full|bench\\..*|skipTests|skipBenchmarks|test|browser\\.required");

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

    @Option(names = "--maven-properties", hidden = true)
    String properties = "";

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
        Pattern.compile("[\\[\\], ]+")
                .splitAsStream(profiles)
                .filter(profile -> !HARMLESS.matcher(profile).matches())
                .forEach(profile -> command.add("-P" + profile));
        DEFINITION
                .matcher(properties)
                .results()
                .map(definition -> definition.group(1))
                .filter(name ->
                        system.containsKey(name) && !HARMLESS.matcher(name).matches())
                .sorted()
                .forEach(name -> command.add("-D" + name + "=" + system.getProperty(name)));
        if (!repository.isEmpty()) {
            command.add("-Dmaven.repo.local=" + repository);
        }
        return command;
    }
}
