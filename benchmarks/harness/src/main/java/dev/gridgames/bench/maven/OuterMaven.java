package dev.gridgames.bench.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenExecutionRequest;
import org.jspecify.annotations.Nullable;

/** Repeats how the user started Maven, so that a baseline is built in the same way. */
final class OuterMaven {
    /** The properties that only say what to run. */
    private static final Pattern HARMLESS = Pattern.compile("bench\\..*|skipTests|skipBenchmarks|test");

    private OuterMaven() {}

    static List<String> command(MavenExecutionRequest request) {
        String script = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        String home = request.getSystemProperties().getProperty("maven.home");
        List<String> command = new ArrayList<>(
                List.of(home == null ? script : Path.of(home, "bin", script).toString()));
        addFile(command, "--settings", request.getUserSettingsFile());
        addFile(command, "--global-settings", request.getGlobalSettingsFile());
        if (request.isOffline()) {
            command.add("--offline");
        }
        request.getActiveProfiles().forEach(profile -> command.add("-P" + profile));
        request.getInactiveProfiles().forEach(profile -> command.add("-P!" + profile));
        command.add("-Dmaven.repo.local=" + request.getLocalRepositoryPath().getAbsolutePath());
        return command;
    }

    /** These may hold a password, so no launcher keeps them. */
    static List<String> properties(MavenExecutionRequest request) {
        Properties given = request.getUserProperties();
        return given.stringPropertyNames().stream()
                .filter(name -> !HARMLESS.matcher(name).matches())
                .sorted()
                .map(name -> "-D" + name + "=" + given.getProperty(name))
                .toList();
    }

    /** Maven names its default files whether or not they exist, and refuses to be given one that does not. */
    private static void addFile(List<String> command, String option, @Nullable File file) {
        if (file != null && file.isFile()) {
            command.addAll(List.of(option, file.getAbsolutePath()));
        }
    }
}
