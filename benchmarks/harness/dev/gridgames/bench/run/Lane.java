package dev.gridgames.bench.run;

import dev.gridgames.Game;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.plan.Home;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.suite.Answers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One contender on one workload, while it is being timed. Its first failure ends it, and no other lane. */
public final class Lane {
    public final Input<?> input;
    public final String label;
    final Timer timer;
    private final String jdk;
    private final String flags;
    private final String refusal;
    private final Path project;
    private final List<Fork> forks = new ArrayList<>();
    private String failure = "";
    private boolean unsupported;

    Lane(Input<?> input, String label, Timer timer, String jdk, String flags, String refusal, Path project) {
        this.input = input;
        this.label = label;
        this.timer = timer;
        this.jdk = jdk;
        this.flags = flags;
        this.refusal = refusal;
        this.project = project;
    }

    public boolean isLive() {
        return refusal.isEmpty() && failure.isEmpty();
    }

    /** Returns whether its build cannot do this workload at all, as opposed to doing it wrongly. */
    public boolean isUnable() {
        return unsupported || !refusal.isEmpty();
    }

    public int forks() {
        return forks.size();
    }

    public Fork latest() {
        return forks.get(forks.size() - 1);
    }

    public Row row() {
        return new Row(input.workload.name(), label, jdk, flags, List.copyOf(forks), refusal, failure);
    }

    /** Returns whether any of these entries of a jar can have touched the latest fork: all but classes that it never loaded. */
    public boolean dependsOnAny(Set<String> entries) throws IOException {
        Optional<Path> log = timer.classLog().filter(Files::exists);
        Set<String> loaded = (log.isPresent() ? Disk.readText(log.get()) : "")
                .lines()
                .map(line -> line.split(" ", 2)[0].replace('.', '/') + ".class")
                .collect(Collectors.toSet());
        boolean hasEvidence = loaded.contains(Game.class.getName().replace('.', '/') + ".class");
        return entries.stream().anyMatch(entry -> !hasEvidence || !entry.endsWith(".class") || loaded.contains(entry));
    }

    void fork() throws IOException {
        try {
            forks.add(timer.fork());
        } catch (Answers.Wrong wrong) {
            int index = wrong.index % input.size();
            Path saved = project.resolve("target/failures/"
                    + row().name().replaceAll("[^\\w.-]+", "-").replaceFirst("(?<=.{120}).+", "") + ".in");
            Disk.write(saved, Files.readString(input.slice(index, index + 1).cases()));
            failure = "on case " + (index + 1) + ", " + wrong.getMessage() + ". The case is saved in "
                    + Home.shown(saved);
        } catch (Timer.Crash crash) {
            failure = crash.getMessage();
            unsupported = crash.unsupported;
        }
    }
}
