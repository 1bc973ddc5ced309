package dev.gridgames.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A throwaway git repository, which neither the caller's repository nor the user's git settings can reach. */
public record RepositoryFixtures(Path root) {
    public static RepositoryFixtures create(Path root) throws IOException {
        RepositoryFixtures repository = new RepositoryFixtures(Files.createDirectories(root));
        repository.git("init", "--initial-branch=main", "--template=");
        repository.write(".gitignore", "target\nresults/latest\n");
        repository.write("pom.xml", "<project/>\n");
        return repository;
    }

    /** Returns it as the home of a project whose code is under src/main. */
    public Home home(Path scratch) {
        Project.Sources code = new Project.Sources(List.of("src/main", "pom.xml"), "");
        return new Home(
                root,
                new Project(
                        "demo",
                        "target/bench.jar",
                        "",
                        List.of(),
                        List.of(),
                        List.of(),
                        null,
                        List.of("src/main"),
                        code,
                        new Project.Sources(List.of(), ""),
                        "",
                        List.of(),
                        Map.of()),
                scratch);
    }

    public void write(String file, String text) throws IOException {
        Disk.write(root.resolve(file), text);
    }

    public void commit() throws IOException {
        git("add", "-A");
        git("commit", "-m", "Change");
    }

    public String git(String... arguments) throws IOException {
        Child git = new Child(
                root,
                Stream.concat(
                                Stream.of("git", "-c", "user.name=test", "-c", "user.email=test@example.com"),
                                Stream.of(arguments))
                        .toList());
        String nowhere = root.resolve(".git/no-such-folder").toString();
        Child.Ended child = git.environment(variables -> {
                    variables.keySet().removeIf(name -> name.startsWith("GIT_"));
                    variables.putAll(Map.of("GIT_CONFIG_NOSYSTEM", "1", "HOME", nowhere, "XDG_CONFIG_HOME", nowhere));
                })
                .run();
        assertThat(child.status()).as(child.words()).isZero();
        return child.output();
    }

    public RepositoryFixtures cloneTo(Path copy, String option) throws IOException {
        git("clone", option, root.toUri().toString(), copy.toString());
        return new RepositoryFixtures(copy);
    }
}
