package dev.gridgames.bench.maven;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the jar that has the harness's commands, such as {@code versus} and {@code accept}, for this project. */
@Mojo(
        name = "launcher",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class LauncherMojo extends ProjectMojo {
    /** A build that compiles no tests has no benchmarks among them. */
    @Parameter(property = "maven.test.skip", readonly = true)
    boolean testsAreNotCompiled;

    @Override
    void run(Path top) throws IOException {
        if (!(testsAreNotCompiled
                && new ClassPaths(session, module).benchmarks().isEmpty())) {
            writeLauncher(top);
        }
    }
}
