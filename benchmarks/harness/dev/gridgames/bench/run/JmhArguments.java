package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import java.util.List;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** The user's own options for JMH. */
public final class JmhArguments {
    private JmhArguments() {}

    /** Splits at spaces outside quotes. The full list takes longer iterations, unless told otherwise. */
    public static Options parse(String arguments, Catalogue list) {
        String[] words = new StringTokenizer(arguments)
                .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher())
                .getTokenArray();
        Options given;
        try {
            given = new CommandLineOptions(words);
        } catch (CommandLineOptionException bad) {
            throw new BenchException("bench.args: " + bad.getMessage(), bad);
        }
        if (!given.getIncludes().isEmpty()
                || given.getParameter("solver").hasValue()
                || given.getParameter("workload").hasValue()) {
            throw new BenchException(
                    "bench.args cannot choose benchmarks: use -Dbench.include, or run target/benchmarks.jar");
        }
        if (list == Catalogue.DEFAULT) {
            return given;
        }
        return new OptionsBuilder()
                .parent(given)
                .warmupTime(given.getWarmupTime().orElse(TimeValue.milliseconds(300)))
                .measurementTime(given.getMeasurementTime().orElse(TimeValue.milliseconds(150)))
                .build();
    }

    /** Prints what profilers such as {@code stack} give as text, for which JMH's JSON has no place. */
    public static void printProfiles(List<RunResult> results) {
        for (RunResult result : results) {
            for (Result<?> profile : result.getSecondaryResults().values()) {
                if (Double.isNaN(profile.getScore()) && !profile.extendedInfo().isBlank()) {
                    System.out.println(result.getParams().id() + "\n" + profile.extendedInfo());
                }
            }
        }
    }
}
