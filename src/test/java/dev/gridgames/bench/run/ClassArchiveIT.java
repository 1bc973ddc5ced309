package dev.gridgames.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.process.Benchmarks;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveIT {
    private static final Build BUILD = new Build(
            Path.of("target/gridgames-cli.jar").toAbsolutePath(),
            new Benchmarks(Path.of("target/benchmarks.jar").toAbsolutePath(), List.of(), List.of()),
            List.of());

    @TempDir
    Path folder;

    @Test
    void theArchiveIsUsedAndHoldsNoneOfTheLibrary() throws IOException {
        Path awkward = Files.createDirectory(folder.resolve("100%p a,b"));
        Home home = new Home(folder, awkward);
        for (int fork = 1; fork < ClassArchive.WORTHWHILE; fork++) {
            assertThat(ClassArchive.<List<String>>run(BUILD, Jvm.RUNNING, home, List.of(), given -> given))
                    .isEmpty();
        }
        ClassArchive.run(BUILD, Jvm.RUNNING, home, List.of(), this::listSolvers);
        List<String> flags = ClassArchive.run(BUILD, Jvm.RUNNING, home, List.of(), ArrayList::new);
        flags.addAll(List.of("-Xshare:on", "-Xlog:class+load"));
        assertThat(flags.get(0)).startsWith("-XX:SharedArchiveFile");
        assertThat(listSolvers(flags).output().lines().filter(line -> line.contains("source: shared")))
                .anyMatch(line -> line.contains(" java.lang.Object "))
                .noneMatch(line -> line.contains(" dev.gridgames."));
    }

    private Child.Ended listSolvers(List<String> flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(Jvm.RUNNING.java()));
        command.addAll(flags);
        command.addAll(List.of("-cp", BUILD.classPath(), "dev.gridgames.cli.Main", "solvers"));
        Child.Ended child = new Child(folder, command).run();
        assertThat(child.succeeded()).as(child.failure()).isTrue();
        return child;
    }
}
