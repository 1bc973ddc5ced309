package dev.gridgames;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the compiled library to the drawing in docs/algorithms.md. Names leave out {@code dev.gridgames}. */
class LayoutTest {
    private static final Path CLASSES = Path.of("target/classes");
    private static final String ROOT = "";

    /** A package may use only those in later layers, so packages can form no cycle. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("cli"),
            List.of("dots", "parity"),
            List.of("dots.explain", "dots.generate", "dots.search"),
            List.of("dots.endgame"),
            List.of("parity.solve", "parity.check", "parity.explain", "parity.generate"),
            List.of("dots.board", "parity.grid", "text"),
            List.of("bits"),
            List.of(ROOT));

    private static final Map<String, Set<String>> USES = filesUsed();

    @Test
    void everyDependencyPointsDown() {
        List<String> wrong = new ArrayList<>();
        USES.forEach((file, used) -> used.stream()
                .filter(other -> !mayUse(packageOf(file), packageOf(other)))
                .forEach(other -> wrong.add(file + " uses " + other)));
        assertThat(USES.entrySet().stream()
                        .flatMap(use -> Stream.concat(Stream.of(use.getKey()), use.getValue().stream()))
                        .map(LayoutTest::packageOf)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        LAYERS.stream().flatMap(List::stream).toList());
        assertThat(wrong).isEmpty();
    }

    @Test
    void theModuleExportsTheDocumentedPackages() {
        ModuleDescriptor module =
                ModuleFinder.of(CLASSES).find("dev.gridgames").orElseThrow().descriptor();
        assertThat(module.exports())
                .map(Object::toString)
                .containsExactlyInAnyOrder("dev.gridgames", "dev.gridgames.dots", "dev.gridgames.parity");
    }

    @Test
    void theLibraryRunsFromTheModulePathWithFastutilAlone(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path program = Files.writeString(folder.resolve("User.java"), """
                import dev.gridgames.*;
                public class User {
                    public static void main(String[] args) {
                        System.out.print(Game.class.getModule());
                        use(dev.gridgames.dots.Dots.GAME, "1 1\\n0\\n0\\n11");
                        use(dev.gridgames.parity.Parity.GAME, "1 3\\n1 0 1");
                    }
                    static <P extends Position, A> void use(Game<P, A> game, String text) {
                        game.solvers().stream()
                                .map(solver -> game.format(solver.solve(game.parse(text))).split(" ")[0])
                                .distinct()
                                .forEach(answer -> System.out.print(" " + answer));
                    }
                }
                """);
        String fastutil = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.contains("fastutil"))
                .findFirst()
                .orElseThrow();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String modules = CLASSES + File.pathSeparator + fastutil;
        Process user = new ProcessBuilder(java, "-p", modules, "--add-modules", "dev.gridgames", program.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(user.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .endsWith("module dev.gridgames -1 NO");
        assertThat(user.waitFor()).isZero();
    }

    private static boolean mayUse(String user, String used) {
        boolean sharedCode = List.of("text", "bits", ROOT).contains(used);
        boolean sameGame = used.startsWith(user.split("\\.", -1)[0] + ".");
        boolean allowed = user.equals("cli") ? List.of("dots", "parity", ROOT).contains(used) : sharedCode || sameGame;
        return user.equals(used) || (allowed && layer(user) < layer(used));
    }

    private static int layer(String name) {
        return (int) LAYERS.stream().takeWhile(layer -> !layer.contains(name)).count();
    }

    private static String packageOf(String file) {
        return file.substring(0, Math.max(0, file.lastIndexOf('.')));
    }

    /** A nested class counts as the file that holds it. */
    private static Map<String, Set<String>> filesUsed() {
        StringWriter report = new StringWriter();
        PrintWriter out = new PrintWriter(report, true);
        String classes = CLASSES.resolve("dev").toString();
        int status = ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-v", "-filter:none", classes);
        assertThat(status).as(report::toString).isZero();
        Map<String, Set<String>> uses = new TreeMap<>();
        Pattern.compile("dev\\.gridgames\\.([\\w.]+)\\S* +-> dev\\.gridgames\\.([\\w.]+)")
                .matcher(report.toString())
                .results()
                .forEach(use -> uses.computeIfAbsent(use.group(1), file -> new TreeSet<>())
                        .add(use.group(2)));
        uses.forEach((file, used) -> used.remove(file));
        return uses;
    }
}
