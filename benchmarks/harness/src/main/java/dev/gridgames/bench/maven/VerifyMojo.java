package dev.gridgames.bench.maven;

import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.command.Verify;
import dev.gridgames.bench.process.Home;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Times the benchmarks, gates them against the baseline, and writes the report. */
@Mojo(name = "verify", defaultPhase = LifecyclePhase.VERIFY, requiresDependencyResolution = ResolutionScope.TEST)
public final class VerifyMojo extends ProjectMojo {
    /** Whether to leave all that out. */
    @Parameter(property = "skipBenchmarks")
    boolean skip;

    /** Either default or full, which takes more forks, and any more rows that the suites have. */
    @Parameter(property = "bench.list")
    String list = "default";

    /** A regular expression for the names of the rows to time. */
    @Parameter(property = "bench.include")
    String include = "";

    /** JMH's own options. */
    @Parameter(property = "bench.args")
    String args = "";

    /** A file to time, if the suites take one. */
    @Parameter(property = "bench.input")
    String input = "";

    /** The name of a folder under results in which to keep the run. */
    @Parameter(property = "bench.save")
    String save = "";

    /** The revision to compare with, in place of the accepted one. */
    @Parameter(property = "bench.baseline")
    String baseline = "";

    /** The slowdown allowed on every row, in percent. */
    @Parameter(property = "bench.tolerance")
    String tolerance = "";

    /** The seconds that the gate may spend on rows that their first pairs of forks leave undecided. */
    @Parameter(property = "bench.timeLimit")
    String timeLimit = "";

    /** Whether to time the baseline even on rows whose code has not changed. */
    @Parameter(property = "bench.always")
    boolean always;

    /** Whether it is a failure that a row could not be judged. */
    @Parameter(property = "bench.strict")
    boolean strict;

    @Override
    void run(Path top) throws IOException {
        if (skip) {
            return;
        }
        Verify verify = new Verify();
        verify.list = Objects.toString(list, "");
        verify.include = Objects.toString(include, "");
        verify.args = Objects.toString(args, "");
        verify.input = Objects.toString(input, "");
        verify.save = Objects.toString(save, "");
        verify.baseline = Objects.toString(baseline, "");
        verify.tolerance = Objects.toString(tolerance, "");
        verify.timeLimit = Objects.toString(timeLimit, "");
        verify.always = always;
        verify.strict = strict;
        Home.during(top, project(top, OuterMaven.properties(session.getRequest())), home -> {
            verify.main = new Invocation(home, List.of());
            return verify.call();
        });
    }
}
