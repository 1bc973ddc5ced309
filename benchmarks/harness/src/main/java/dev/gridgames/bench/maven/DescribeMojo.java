package dev.gridgames.bench.maven;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.process.Builds;
import java.io.File;
import java.io.IOException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/** Writes each module's class path to a file. The harness runs it on a copy of an older revision, which may lack the plugin. */
@Mojo(name = "describe", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
public final class DescribeMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true)
    MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject module;

    @Parameter(property = Builds.DESCRIPTIONS, required = true, readonly = true)
    File folder;

    @Override
    public void execute() throws MojoExecutionException {
        ClassPaths paths = new ClassPaths(session, module);
        Builds.Module description = new Builds.Module(
                paths.codeFolders(), paths.libraries(), paths.benchmarks().orElse(null));
        try {
            Disk.write(folder.toPath().resolve(ClassPaths.id(module)), Disk.json(description));
        } catch (IOException failure) {
            throw new MojoExecutionException(failure.toString(), failure);
        }
    }
}
