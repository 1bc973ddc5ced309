package dev.gridgames.bench.maven;

import static dev.gridgames.bench.data.BenchException.require;

import dev.gridgames.bench.Main;
import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.process.Project;
import dev.gridgames.bench.process.Shell;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** A goal that works on the project as the plugin's configuration describes it. */
abstract class ProjectMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true)
    MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject module;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    MojoExecution execution;

    /** The slowdown that the gate allows some benchmarks, in percent, by CLASS or CLASS.METHOD. */
    @Parameter
    Map<String, String> tolerances = Map.of();

    /** The name of the jar that starts the harness, in the folder target at the top of the project. */
    @Parameter(defaultValue = "bench.jar")
    String launcher;

    /** A jar with all the code to measure and its libraries. By default the code is that of the modules in use. */
    @Parameter
    File jar;

    /** The options with which Maven packages that jar and little else. */
    @Parameter
    String jarOptions = "";

    abstract void run(Path top) throws IOException;

    @Override
    public final void execute() throws MojoFailureException {
        try {
            requireKnownSettings();
            run(Path.of(session.getRequest().getBaseDirectory())
                    .toAbsolutePath()
                    .normalize());
        } catch (IOException | RuntimeException failure) {
            // A stack trace would bury the verdict, which Maven prints last.
            String message = Invocation.asEnding(failure)
                    .orElseThrow(() -> new IllegalStateException(failure))
                    .getMessage();
            throw new MojoFailureException("\n\n" + message + "\n");
        }
    }

    /** Describes the project. {@code properties} are for the builds of other revisions. */
    final Project project(Path top, List<String> properties) throws IOException {
        ClassPaths paths = new ClassPaths(session, module);
        String benchmarks = paths.benchmarks()
                .orElseThrow(
                        () -> new BenchException(
                                "The module " + module.getArtifactId()
                                        + " has no compiled JMH benchmark. Put the plugin in the module that has them, and jmh-generator-annprocess among its annotation processors."));
        require(
                !paths.codeFolders().isEmpty(),
                "The benchmarks use no code of this build, so there is nothing to compare. Run Maven from the top of the project, and keep"
                        + " the benchmarks apart from the code: among the test sources, or in a module of their own.");
        require(jar == null || jar.isFile(), "<jar> is " + jar + ", which has not been built.");
        require(
                launcher.matches("[\\w.-]+\\.jar"),
                "<launcher> is '" + launcher + "', expected the name of a jar, with no folder.");
        UnaryOperator<List<String>> fromTop = files -> files.stream()
                .map(file -> top.relativize(Path.of(file).toAbsolutePath().normalize())
                        .toString()
                        .replace('\\', '/'))
                .distinct()
                .toList();
        List<String> code = fromTop.apply(jar == null ? paths.codeFolders() : List.of(jar.getPath()));
        List<String> outputs = Shell.words(fromTop.apply(List.of(benchmarks)), code);
        List<MavenProject> modules = paths.codeModules();
        Map<String, Double> percents = new TreeMap<>();
        tolerances.forEach((name, text) ->
                percents.put(name, Invocation.percent("<" + name + "> in <tolerances>", Objects.toString(text, ""))));
        return new Project(
                session.getTopLevelProject().getName(),
                "target/" + launcher,
                outputs.get(0),
                code,
                paths.libraries(),
                Stream.concat(Stream.of(module), modules.stream())
                        .map(ClassPaths::id)
                        .distinct()
                        .toList(),
                jar == null ? null : Objects.toString(jarOptions, ""),
                fromTop.apply(modules.stream()
                        .flatMap(each -> written(each, each.getCompileSourceRoots().stream()))
                        .toList()),
                Project.Sources.of(
                        top,
                        fromTop.apply(modules.stream()
                                .flatMap(each -> sources(top, each, false))
                                .toList())),
                Project.Sources.of(
                        top, fromTop.apply(sources(top, module, paths.inTests()).toList())),
                Project.Sources.digest(top, outputs),
                Shell.words(OuterMaven.command(session.getRequest()), properties),
                percents);
    }

    /** Puts the launcher in place at one stroke, so that a run from the old one goes on unharmed. */
    final void writeLauncher(Path top) throws IOException {
        Project project = project(top, List.of());
        PluginDescriptor plugin = execution.getMojoDescriptor().getPluginDescriptor();
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        main.put(Attributes.Name.IMPLEMENTATION_VERSION, plugin.getVersion());
        main.put(
                Attributes.Name.CLASS_PATH,
                plugin.getArtifacts().stream()
                        .filter(artifact -> !artifact.getArtifactId().equals(plugin.getArtifactId()))
                        .map(artifact -> artifact.getFile().toURI().toASCIIString())
                        .collect(Collectors.joining(" ")));
        main.putValue("Enable-Native-Access", "ALL-UNNAMED");
        Path file = top.resolve(project.launcher());
        Path draft = Files.createDirectories(file.getParent()).resolve("." + launcher);
        Files.write(
                draft, Files.readAllBytes(plugin.getPluginArtifact().getFile().toPath()));
        try (FileSystem harness = FileSystems.newFileSystem(draft)) {
            try (OutputStream text = Files.newOutputStream(harness.getPath(JarFile.MANIFEST_NAME))) {
                manifest.write(text);
            }
            Files.writeString(harness.getPath(Project.RESOURCE), Disk.json(project));
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }

    /** Maven passes over a setting that no goal has, so a misspelt one would silently do nothing. */
    private void requireKnownSettings() {
        Set<String> known = new TreeSet<>();
        execution
                .getMojoDescriptor()
                .getPluginDescriptor()
                .getMojos()
                .forEach(goal -> goal.getParameters().stream()
                        .filter(parameter -> parameter.isEditable())
                        .forEach(parameter -> known.add(parameter.getName())));
        List<ConfigurationContainer> blocks =
                new ArrayList<>(execution.getPlugin().getExecutions());
        blocks.add(execution.getPlugin());
        for (ConfigurationContainer block : blocks) {
            for (Xpp3Dom setting :
                    block.getConfiguration() instanceof Xpp3Dom settings ? settings.getChildren() : new Xpp3Dom[0]) {
                require(
                        known.contains(setting.getName()),
                        "The plugin has no setting <" + setting.getName() + ">. It has " + String.join(", ", known)
                                + ".");
            }
        }
    }

    /** Returns a module's main or test sources, and its pom with those that it inherits from. */
    private static Stream<String> sources(Path top, MavenProject module, boolean tests) {
        Stream<String> folders = Stream.of(
                        (tests ? module.getTestCompileSourceRoots() : module.getCompileSourceRoots()).stream(),
                        (tests ? module.getTestResources() : module.getResources())
                                .stream().map(Resource::getDirectory),
                        // Sources in other languages, and those that code is generated from.
                        Stream.of(new File(module.getBasedir(), tests ? "src/test" : "src/main"))
                                .filter(File::exists)
                                .map(File::getPath))
                .flatMap(Function.identity());
        Stream<String> poms = Stream.iterate(
                        module, each -> each != null && each.getFile() != null, MavenProject::getParent)
                .map(each -> each.getFile().getPath());
        return Stream.concat(written(module, folders), poms)
                .filter(file -> Path.of(file).normalize().startsWith(top));
    }

    /** Leaves out the folders that the build itself fills. */
    private static Stream<String> written(MavenProject module, Stream<String> folders) {
        Path built = Path.of(module.getBuild().getDirectory()).normalize();
        return folders.filter(folder -> !Path.of(folder).normalize().startsWith(built));
    }
}
