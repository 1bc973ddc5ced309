package dev.gridgames;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the docs' Java examples. */
class DocsTest {
    private static final String PROGRAM = "(?s)```java\n([^`]*?class (\\w+)[^`]*)```";

    @TempDir
    Path folder;

    @Test
    void eachLibraryExamplePrintsWhatThePageShows() throws Exception {
        List<MatchResult> examples = find("library.md", PROGRAM + "\\s*```text\n(.*?)```");
        assertThat(examples).isNotEmpty().hasSameSizeAs(find("library.md", "```java"));
        for (MatchResult example : examples) {
            compile(example);
            PrintStream original = System.out;
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            try (URLClassLoader loader =
                    new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
                System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
                loader.loadClass(example.group(2))
                        .getMethod("main", String[].class)
                        .invoke(null, (Object) new String[0]);
            } finally {
                System.setOut(original);
            }
            assertThat(printed.toString(StandardCharsets.UTF_8)).isEqualToNormalizingNewlines(example.group(3));
        }
    }

    @Test
    void theExampleSolverCompiles() throws IOException {
        compile(find("benchmarks.md", PROGRAM).get(0));
    }

    private static List<MatchResult> find(String page, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Path.of("docs", page)))
                .results()
                .toList();
    }

    private void compile(MatchResult example) throws IOException {
        Path source = Files.writeString(folder.resolve(example.group(2) + ".java"), example.group(1));
        String[] arguments = {
            "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", folder.toString(), source.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
    }
}
