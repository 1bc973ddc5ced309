package dev.gridgames.bench.maven;

import dev.gridgames.bench.process.Benchmarks;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Reads a Maven build: where a module's benchmarks are, and which modules and libraries they use. */
record ClassPaths(MavenSession session, MavenProject module) {
    /** Returns whether its benchmarks are among its test sources. So they are if it has none. */
    boolean inTests() {
        return !hasBenchmarks(module.getBuild().getOutputDirectory());
    }

    Optional<String> benchmarks() {
        String folder = inTests()
                ? module.getBuild().getTestOutputDirectory()
                : module.getBuild().getOutputDirectory();
        return Optional.of(folder).filter(ClassPaths::hasBenchmarks);
    }

    /** Returns the modules whose main classes the benchmarks can call. */
    List<MavenProject> codeModules() {
        List<MavenProject> modules = new ArrayList<>(inTests() ? List.of(module) : List.of());
        dependencies().flatMap(artifact -> builtHere(artifact).stream()).forEach(modules::add);
        return modules;
    }

    List<String> codeFolders() {
        return codeModules().stream()
                .map(each -> each.getBuild().getOutputDirectory())
                .filter(folder -> new File(folder).exists())
                .toList();
    }

    List<String> libraries() {
        return dependencies()
                .filter(artifact -> builtHere(artifact).isEmpty())
                .map(artifact -> artifact.getFile().getAbsolutePath())
                .toList();
    }

    static String id(MavenProject module) {
        return module.getGroupId() + "-" + module.getArtifactId();
    }

    private static boolean hasBenchmarks(String folder) {
        return new File(folder, Benchmarks.LIST).length() > 0;
    }

    private Stream<Artifact> dependencies() {
        boolean withTests = inTests() && benchmarks().isPresent();
        return module.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .filter(artifact -> withTests
                        || Set.of(Artifact.SCOPE_COMPILE, Artifact.SCOPE_RUNTIME)
                                .contains(artifact.getScope()));
    }

    private Optional<MavenProject> builtHere(Artifact artifact) {
        return session.getProjects().stream()
                .filter(each -> !artifact.hasClassifier()
                        && each.getGroupId().equals(artifact.getGroupId())
                        && each.getArtifactId().equals(artifact.getArtifactId()))
                .findFirst();
    }
}
