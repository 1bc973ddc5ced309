package dev.gridgames.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.JmhFixtures;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Uses the installed plugin in two small projects, with the block that the docs show. A pause is thousands of times the
 * work that it delays, and the tolerance is wide, so that no noise can change a verdict.
 */
class ProjectsIT {
    private static final Path PROJECTS = Path.of("benchmarks/harness/src/test/resources/projects");
    private static final String PAUSE = "java.util.concurrent.locks.LockSupport.parkNanos(3_000_000); ";
    private static final String WIDE = "-Dbench.tolerance=300";

    @TempDir
    Path folder;

    private RepositoryFixtures project;
    private String code;
    private String benchmarks;
    private String pom;

    @ParameterizedTest
    @ValueSource(strings = {"in-tests", "own-module"})
    void unchangedCodePassesAndASlowdownFailsByNameUntilItIsAccepted(String layout) throws IOException {
        create(layout);
        assertThat(verify(0)).contains("The gate passed");
        assertThat(file("results/latest/report.html")).content().contains("WordsBenchmark/count");

        edit(code, "return 0;", PAUSE + "return 0;");
        project.commit();
        assertThat(verify(1, WIDE))
                .containsSubsequence(
                        "WordsBenchmark/count: slower",
                        "grew most at Words.java:15, in Words.none",
                        "Words.none (Words.java:15)",
                        "If that is intended",
                        "slower 1, same code 1")
                .doesNotContain("WordsBenchmark/shout: ");
        assertThat(bench("versus", "WordsBenchmark.count@HEAD^", "WordsBenchmark.count", "--args=-f 1"))
                .contains("WordsBenchmark.count@HEAD^");
        assertThat(run("target/versus").rows.get(1).nanos())
                .isGreaterThan(100 * run("target/versus").rows.get(0).nanos());

        bench("accept", "--reason", "It has to wait");
        assertThat(file("results/baseline.json"))
                .content()
                .contains("It has to wait", "WordsBenchmark/count: it takes");
        project.commit();
        assertThat(verify(0, WIDE, "-Dbench.baseline=HEAD~2")).contains("WordsBenchmark/count: accepted");
    }

    @Test
    void whatIsNotComparedIsNamedAndOnlyAnArchivePassesWithNothingCompared() throws IOException {
        create("in-tests");
        maven(0, "package");
        bench("accept");
        project.commit();
        edit(benchmarks + "WordsBenchmark.java", "public String shout()", "public String cry()");
        assertThat(verify(0))
                .contains(
                        "Gone since the baseline, and so not compared: WordsBenchmark/shout",
                        "were not compared: WordsBenchmark.java");

        edit(code, "return 0;", "return -1;");
        project.commit();
        project = project.cloneTo(folder.resolve("shallow"), "--depth=1");
        assertThat(verify(1)).contains("nothing was compared", "git fetch --unshallow");
        assertThat(file("results/latest/report.md")).exists();
        FileUtils.deleteDirectory(file(".git").toFile());
        maven(0, "package");
        assertThat(bench("verify", "--args=-f 1"))
                .endsWith("Nothing was compared, since this copy has no git history.");
    }

    @Test
    void theLauncherTimesWhatIsInTheTreeWhateverTheDatesOfItsFiles() throws IOException {
        create("own-module");
        maven(0, "package");
        edit(benchmarks + "WordsBenchmark.java", "return Words.shout", PAUSE + "return Words.shout");
        Files.setLastModifiedTime(file(benchmarks + "WordsBenchmark.java"), FileTime.fromMillis(0));
        bench("versus", "WordsBenchmark.shout", "--args=-f 1");
        assertThat(run("target/versus").rows.get(0).nanos()).isGreaterThan(2e6);
    }

    @Test
    void jmhsCornersGiveJmhsResultsAndEachMemberOfAGroupIsJudged() throws IOException {
        create("in-tests");
        Files.copy(PROJECTS.resolve("Odd.java"), file(benchmarks + "Odd.java"));
        edit(pom, "<WordsBenchmark.count>15</WordsBenchmark.count>", "<Odd>1</Odd><Odd.service>300</Odd.service>");
        project.commit();
        edit(code, "return text + ", PAUSE + "return text + ");
        assertThat(verify(1, "-Dbench.include=Odd"))
                .contains(
                        "Odd/service: slower: its method request takes",
                        "tolerance of 300%",
                        "Odd/unlisted: error",
                        "parameter \"width\"")
                .doesNotContain("If that is intended");
        Map<String, Row> rows =
                run("results/latest").rows.stream().collect(Collectors.toMap(row -> row.contender, row -> row));
        assertThat(rows.get("handoff").isTimed()).isTrue();
        assertThat(rows.get("counted").jmh.scores()).contains("events 2 #");
        assertThat(rows.get("sampled").jmh.scores()).anyMatch(score -> score.contains("p0.99"));
        assertThat(file("results/latest/jmh.json"))
                .content()
                .contains("scorePercentiles", "rawDataHistogram", "jmhVersion")
                .doesNotContain(folder.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            >15<                 | >much<               | <WordsBenchmark.count> in <tolerances> is 'much'
            WordsBenchmark.count | WordsBenchmark.cuont | <tolerances> has <WordsBenchmark.cuont>
            tolerances>          | tolerences>          | no setting <tolerences>
            """)
    void badConfigurationGetsAMessageThatNamesTheSetting(String right, String wrong, String message)
            throws IOException {
        create("in-tests");
        edit(pom, right, wrong);
        assertThat(verify(1)).contains(message).doesNotContain("Timing", "\tat ");
    }

    private void create(String layout) throws IOException {
        boolean inTests = layout.equals("in-tests");
        code = (inTests ? "" : "core/") + "src/main/java/example/Words.java";
        benchmarks = inTests ? "src/test/java/example/" : "speed/src/main/java/example/";
        pom = inTests ? "pom.xml" : "speed/pom.xml";
        project = RepositoryFixtures.create(folder.resolve("a project"));
        FileUtils.copyDirectory(
                PROJECTS.resolve(layout).toFile(), project.root().toFile());
        Disk.copyTree(PROJECTS.resolve("Words.java"), file(code));
        Disk.copyTree(PROJECTS.resolve("WordsBenchmark.java"), file(benchmarks + "WordsBenchmark.java"));
        String block =
                StringUtils.substringBetween(Files.readString(Path.of("docs/your-project.md")), "```xml\n", "```");
        assertThat(block.lines()).hasSizeLessThanOrEqualTo(20);
        edit(pom, "<!-- the documented block -->", block);
        project.commit();
    }

    private void edit(String name, String before, String after) throws IOException {
        assertThat(file(name)).content().contains(before);
        project.write(name, Files.readString(file(name)).replace(before, after));
    }

    private Path file(String name) {
        return project.root().resolve(name);
    }

    private Run run(String name) throws IOException {
        return Archive.read(file(name), JmhFixtures.PLAIN);
    }

    private String verify(int status, String... options) throws IOException {
        return maven(status, Shell.words(List.of("verify"), List.of(options)).toArray(String[]::new));
    }

    private String maven(int status, String... arguments) throws IOException {
        return run(
                status,
                Shell.words(List.of(File.separatorChar == '\\' ? "mvn.cmd" : "mvn", "-B", "-q"), List.of(arguments)));
    }

    private String bench(String... arguments) throws IOException {
        return run(
                0,
                Shell.words(
                        List.of(Jvm.RUNNING.java(), "-Djava.io.tmpdir=" + folder, "-jar", "target/bench.jar"),
                        List.of(arguments)));
    }

    /** A temporary folder of its own keeps it clear of JMH's lock. */
    private String run(int status, List<String> command) throws IOException {
        Child.Ended child = new Child(project.root(), command)
                .within(Duration.ofMinutes(5))
                .environment(
                        variables -> variables.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + folder))
                .run();
        assertThat(child.status()).as(child.output() + child.errors()).isEqualTo(status);
        return child.output();
    }
}
