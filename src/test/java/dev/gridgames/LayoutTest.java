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
import java.util.ArrayDeque;
import java.util.Deque;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks which packages of the compiled library use which. Names leave out {@code dev.gridgames}. */
class LayoutTest {
    private static final Path CLASSES = Path.of("target/library/classes");
    private static final String ROOT = "";

    private static final List<String> EXPORTED = List.of(ROOT, "dots", "parity");

    /** For each package, the others that it uses. */
    private static final Map<String, Set<String>> USES = packagesUsed();

    @Test
    void packagesFormNoCycle() {
        assertThat(USES)
                .isNotEmpty()
                .allSatisfy((user, used) -> assertThat(reachedFrom(user)).doesNotContain(user));
    }

    @ParameterizedTest
    @CsvSource({"dots, parity", "parity, dots"})
    void theGamesDoNotKnowEachOther(String game, String other) {
        assertThat(usedUnder(game)).noneMatch(used -> top(used).equals(other));
    }

    @ParameterizedTest
    @ValueSource(strings = {ROOT, "bits", "text"})
    void sharedCodeKnowsNoGame(String shared) {
        assertThat(usedUnder(shared)).map(LayoutTest::top).isSubsetOf(ROOT, "bits", "text");
    }

    @Test
    void theCommandLineUsesOnlyExportedPackages() {
        assertThat(usedUnder("cli"))
                .filteredOn(used -> !top(used).equals("cli"))
                .containsExactlyInAnyOrderElementsOf(EXPORTED);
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

    private static Set<String> reachedFrom(String user) {
        Set<String> reached = new TreeSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(user));
        while (!waiting.isEmpty()) {
            USES.getOrDefault(waiting.pop(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(waiting::push);
        }
        return reached;
    }

    /** What a top-level package and those below it use. */
    private static List<String> usedUnder(String top) {
        return USES.keySet().stream()
                .filter(user -> top(user).equals(top))
                .flatMap(user -> USES.get(user).stream())
                .distinct()
                .toList();
    }

    private static String top(String name) {
        return name.split("\\.", -1)[0];
    }

    private static Map<String, Set<String>> packagesUsed() {
        StringWriter report = new StringWriter();
        PrintWriter out = new PrintWriter(report, true);
        String classes = CLASSES.resolve("dev").toString();
        int status = ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-verbose:package", classes);
        assertThat(status).as(report::toString).isZero();
        Map<String, Set<String>> uses = new TreeMap<>();
        Pattern.compile("dev\\.gridgames\\.?(\\S*) +-> dev\\.gridgames\\.?(\\S*)")
                .matcher(report.toString())
                .results()
                .forEach(use -> uses.computeIfAbsent(use.group(1), user -> new TreeSet<>())
                        .add(use.group(2)));
        return uses;
    }
}
