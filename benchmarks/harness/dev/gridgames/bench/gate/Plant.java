package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A method in which a copy of the sources can be made slower by an exact factor, allocating nothing more. */
enum Plant {
    PREFIX_XOR(
            "parity/PrefixXor.java",
            "public Optional<Play> solve(Grid grid) {",
            "Optional<Play> original(Grid grid)",
            "grid"),
    PARITY_READER(
            "parity/GridReader.java",
            "protected Grid readRows(int rows, int columns) {",
            "Grid original(int rows, int columns)",
            "rows, columns");

    private final String file;
    private final String signature;
    private final String renamed;
    private final String arguments;

    Plant(String file, String signature, String renamed, String arguments) {
        this.file = file;
        this.signature = signature;
        this.renamed = renamed;
        this.arguments = arguments;
    }

    /** Copies the project's sources to a folder, with the method spinning after its work. */
    Path copySlowed(Path project, double factor, Path copy) throws IOException {
        Disk.copyTree(project.resolve("src/main"), copy.resolve("src/main"));
        Files.copy(project.resolve("pom.xml"), copy.resolve("pom.xml"));
        Path source = copy.resolve("src/main/java/dev/gridgames").resolve(file);
        String code = Files.readString(source);
        if (!code.contains(signature)) {
            throw new BenchException(file + " no longer has: " + signature);
        }
        String wrapper = signature + " long start = System.nanoTime(); var result = original(" + arguments + ");"
                + " long end = start + (long) ((System.nanoTime() - start) * " + factor + ");"
                + " while (System.nanoTime() < end) {} return result; } private " + renamed + " {";
        Files.writeString(source, code.replace(signature, wrapper));
        return copy;
    }
}
