package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A throwaway git repository. */
record RepositoryFixtures(Path root) {
    static RepositoryFixtures create(Path root) throws IOException {
        RepositoryFixtures repository = new RepositoryFixtures(Files.createDirectories(root));
        repository.git("init", "--initial-branch=main");
        repository.write(".gitignore", "target\n");
        repository.write("pom.xml", "<project/>\n");
        return repository;
    }

    void write(String file, String text) throws IOException {
        Disk.write(root.resolve(file), text);
    }

    void commit() throws IOException {
        git("add", "-A");
        git("commit", "-m", "Change");
    }

    String git(String... arguments) throws IOException {
        Stream<String> identity =
                Stream.of("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false");
        return new Git(root)
                .run(Stream.concat(identity, Stream.of(arguments)).toArray(String[]::new))
                .orElseThrow();
    }

    RepositoryFixtures cloneTo(Path copy, String option) throws IOException {
        git("clone", option, root.toUri().toString(), copy.toString());
        return new RepositoryFixtures(copy);
    }
}
