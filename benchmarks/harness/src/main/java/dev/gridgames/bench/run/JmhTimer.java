package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Naming;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.guest.JmhHost;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.RunnerException;

/** Times a JMH benchmark on one combination of its parameters. Each sample is an ordinary fork of JMH's. */
public final class JmhTimer extends Timer {
    /** JMH would wait half a minute for a thread that the benchmark has left. */
    private static final List<String> PROMPT_EXIT = List.of("-Djmh.shutdownTimeout=0", "-Djmh.shutdownTimeout.step=1");

    private static final String LACKS = "the code lacks what it calls: ";
    private static final int LINES_QUOTED = 6;

    private final Target target;
    private final List<String> flags;

    /** The timer that this one was made from. It sets the pace, so that all builds have the same. */
    private final JmhTimer first;

    private @Nullable Pace pace;
    private String earlier = "";

    /**
     * What to run.
     *
     * @param shownParams the parameters as a saved run has them
     * @param properties more flags, which are no part of what is reported
     * @param explain says what an exception means, where the suites know more than that it is a crash
     */
    public record Target(
            BenchmarkListEntry benchmark,
            Map<String, String> params,
            Map<String, String> shownParams,
            List<String> properties,
            Jvm jvm,
            Function<JmhHost.Thrown, Optional<RowFailure>> explain) {}

    public JmhTimer(Bench bench, Entrant entrant, Target target, Build build) {
        this(bench, entrant, target, build, null);
    }

    private JmhTimer(Bench bench, Entrant entrant, Target target, Build build, @Nullable JmhTimer first) {
        super(bench, entrant, build);
        this.target = target;
        this.first = first == null ? this : first;
        flags = target.jvm.forkFlags(bench.arguments.ownFlags(target.benchmark));
        row.jdk = target.jvm.version();
        row.flags = JmhJson.withoutFolders(flags);
    }

    /** Returns whether a row failed because it calls something that its build does not have. */
    public static boolean lacksCode(Row row) {
        return row.failure.startsWith(LACKS);
    }

    @Override
    public Timer on(Build other) {
        return new JmhTimer(bench, entrant, target, other, first);
    }

    @Override
    public double tolerance() {
        BenchmarkListEntry own = target.benchmark;
        boolean quiet = bench.arguments.threads(own) == 1 && own.getMode() != Mode.SingleShotTime;
        return entrant.tolerance() > 0 ? entrant.tolerance() : quiet ? USUAL_TOLERANCE : WIDE_TOLERANCE;
    }

    @Override
    public int forksWanted(int fewest) {
        int own = target.benchmark.getForks().orElse(0);
        return bench.arguments.forks().orElse(own > 0 ? own : fewest);
    }

    @Override
    public boolean isWholeProcess() {
        return false;
    }

    @Override
    protected Fork measure() throws IOException {
        JmhHost.Reply reply = run(first.pace(), List.of(), earlier);
        earlier = reply.results();
        Row all = parse(reply);
        Fork fork = all.forks.get(all.forks.size() - 1);
        Row.Jmh jmh = all.jmh;
        if (!all.isTimed()) {
            throw new RowFailure(
                    "JMH's score is " + jmh.scores().get(0) + ", as when an iteration is shorter than one operation");
        }
        row.jdk = all.jdk;
        row.score = all.score;
        row.jmh = new Row.Jmh(
                jmh.benchmark(),
                jmh.mode(),
                jmh.threads(),
                jmh.unit(),
                jmh.batch(),
                new TreeMap<>(target.shownParams),
                jmh.scores(),
                jmh.length());
        row.result = JmhJson.tidy(reply.json(), all.forks.size(), flags);
        if (!target.params.isEmpty()) {
            row.result.add("params", Disk.JSON.toJsonTree(row.jmh.params()));
        }
        Collection<String> group = target.benchmark.getThreadGroupLabels().orElse(List.of());
        fork.members().keySet().retainAll(group);
        double collections = reply.measured().stream()
                        .mapToDouble(JmhHost.Iteration::collections)
                        .sum()
                / reply.measured().stream()
                        .mapToDouble(JmhHost.Iteration::operations)
                        .sum();
        return new Fork(
                fork.iterations(),
                fork.score(),
                fork.members().isEmpty() ? null : fork.members(),
                fork.bytes(),
                fork.bytes() != null && Double.isFinite(collections) ? collections : null,
                null,
                Pace.isCold(reply, jmh.unit()));
    }

    @Override
    protected Instant runUntimed(List<String> moreFlags, boolean longer) throws IOException {
        Pace usual = first.pace();
        return run(longer && usual.isShort() ? usual.longer() : usual, moreFlags, "")
                .measuredFrom();
    }

    @Override
    public double bytesInLongerIterations() throws IOException {
        return target.benchmark.getMode() == Mode.SingleShotTime
                ? Double.NaN
                : parse(run(first.pace().longer(), List.of(), "")).bytes();
    }

    /** Returns what the profilers in the user's options say. Any files of theirs go to {@code target/profiles}. */
    String runUsersProfilers() throws IOException {
        Path folder = bench.home.top().resolve("target/profiles/" + row.name().replaceAll("[^\\w./-]+|\\.\\.", "-"));
        try (HostProcess host = new HostProcess(bench.home, build.classPath(), Files.createDirectories(folder))) {
            String printed = run(host, first.pace(), bench.arguments.profilers(), List.of(), "")
                    .printed();
            return printed.replaceAll("(?s)\\A.*?(?=Secondary result)|# Run complete.*", "");
        }
    }

    private Pace pace() throws IOException {
        if (pace == null) {
            Pace guess = bench.arguments.pace(target.benchmark);
            // Should the fork fail, the row's own forks say how.
            pace = guess;
            if (guess.hasChoice()) {
                JmhHost.Reply trial = run(guess, List.of(), "");
                Row shorter = parse(trial);
                Pace suited = guess.after(trial, shorter.jmh.unit());
                pace = suited.isLengthened()
                        ? suited.checked(
                                shorter.nanos(),
                                parse(run(suited, List.of(), "")).nanos())
                        : suited;
            }
        }
        return pace;
    }

    private JmhHost.Reply run(Pace length, List<String> moreFlags, String earlierForks) throws IOException {
        return run(
                bench.hostOf(build),
                length,
                bench.arguments.byteCounter(target.benchmark.getMode()),
                moreFlags,
                earlierForks);
    }

    private JmhHost.Reply run(
            HostProcess host, Pace length, List<String> profilers, List<String> moreFlags, String earlierForks)
            throws IOException {
        JmhHost.Request request = new JmhHost.Request(
                target.benchmark.getUsername(),
                target.benchmark.getMode().shortLabel(),
                Map.copyOf(target.params),
                Shell.words(bench.arguments.without(length.options()), length.options(), profilers),
                target.jvm.java().equals(Jvm.RUNNING.java()) ? "" : target.jvm.java(),
                Shell.words(moreFlags, flags, target.properties, PROMPT_EXIT),
                earlierForks);
        Object answer = host.ask(request, length.patience());
        if (answer instanceof JmhHost.Thrown thrown) {
            throw target.explain.apply(thrown).orElseGet(() -> new RowFailure(crash(thrown)));
        }
        return (JmhHost.Reply) answer;
    }

    private static Row parse(JmhHost.Reply reply) {
        return JmhJson.parse(reply.json(), "JMH", new Naming() {}).get(0);
    }

    private static String crash(JmhHost.Thrown thrown) {
        String message = StringUtils.normalizeSpace(thrown.message()).replaceFirst("\\.$", "");
        if (thrown.type()
                .matches("java\\.lang\\.(NoSuch(Method|Field)Error|NoClassDefFoundError|ClassNotFoundException)")) {
            return LACKS + message;
        }
        if (thrown.type().equals(RunnerException.class.getName())) {
            return "JMH refuses it: " + message;
        }
        // A JVM that dies says why only in what it printed.
        String last = StringUtils.substringAfter(thrown.printed(), "<stdout last")
                .lines()
                .skip(1)
                .filter(line -> !line.isBlank() && !line.matches("</?std.*|Benchmark had encountered.*"))
                .limit(LINES_QUOTED)
                .collect(Collectors.joining(" "));
        return "it crashed: " + thrown.type() + (message.isEmpty() ? "" : ": " + message)
                + (message.startsWith("Forked VM failed") && !last.isEmpty()
                        ? ": " + StringUtils.abbreviate(last, 900)
                        : "");
    }
}
