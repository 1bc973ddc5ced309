package dev.gridgames.suite.plugin;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.suite.Questions;
import dev.gridgames.suite.Roster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Puts one of the {@link Questions} to a build, in a process of its own. */
final class Asker {
    private Asker() {}

    static Roster roster(Bench bench, Build build, List<String> outsideClasses) throws IOException {
        return ask(bench, build, new Roster.Request(outsideClasses), Roster.class);
    }

    /** Only a roster runs a user's code, and it is quick. */
    static <T> T ask(Bench bench, Build build, Record request, Class<T> reply) throws IOException {
        Path file = Files.writeString(bench.home.newFolder("question").resolve("json"), Disk.json(request));
        List<String> command = List.of(
                Jvm.RUNNING.java(),
                "-cp",
                build.classPath(),
                Questions.class.getName(),
                request.getClass().getName(),
                file.toString());
        Duration limit = Duration.ofSeconds(request instanceof Roster.Request ? 30 : 3600);
        Child.Ended child = new Child(Path.of(""), command).within(limit).run();
        BenchException.require(child.succeeded(), "The solvers could not be loaded and run: " + child.failure());
        return Disk.JSON.fromJson(Files.readString(file), reply);
    }
}
