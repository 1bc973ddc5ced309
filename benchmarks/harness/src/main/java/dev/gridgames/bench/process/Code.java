package dev.gridgames.bench.process;

import dev.gridgames.bench.data.Disk;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.io.function.IOConsumer;

/**
 * What the benchmarks measure, in one revision.
 *
 * @param own the project's folders of classes, or its jar
 * @param libraries the jars of others that they use
 */
public record Code(List<Path> own, List<String> libraries) {
    /** Returns the files of its own that the other lacks, has alone, or has with other bytes. */
    public Set<String> differences(Code other) throws IOException {
        Map<String, Long> mine = checksums();
        Map<String, Long> theirs = other.checksums();
        return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
                .filter(name -> !Objects.equals(mine.get(name), theirs.get(name)))
                .collect(Collectors.toSet());
    }

    public boolean isSameAs(Code older) throws IOException {
        return keepsLibrariesOf(older) && differences(older).isEmpty();
    }

    /** A library that has been added can be reached only through code that has changed. */
    public boolean keepsLibrariesOf(Code older) {
        return libraries.containsAll(older.libraries);
    }

    /** Visits the top of each folder or jar, the last on the class path first. */
    public void forEachRoot(IOConsumer<Path> visitor) throws IOException {
        for (int index = own.size() - 1; index >= 0; index--) {
            Path entry = own.get(index);
            if (Files.isRegularFile(entry)) {
                try (FileSystem jar = FileSystems.newFileSystem(entry)) {
                    visitor.accept(jar.getPath("/"));
                }
            } else {
                visitor.accept(entry);
            }
        }
    }

    private Map<String, Long> checksums() throws IOException {
        Map<String, Long> checksums = new HashMap<>();
        forEachRoot(root -> {
            for (Path file : Disk.files(root)) {
                CRC32 checksum = new CRC32();
                checksum.update(Files.readAllBytes(file));
                checksums.put(root.relativize(file).toString().replace('\\', '/'), checksum.getValue());
            }
        });
        return checksums;
    }
}
