package dev.gridgames.bench.guest;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Lets a project's own JMH run one fork after another, through its public interface. JMH gives a fork the class path of
 * the JVM that starts it, so each build has a host. A line of input names a file with a request, which the reply replaces.
 */
public final class JmhHost {
    /** The lines that it prints: after each iteration, and when a reply is ready. */
    public static final String ALIVE = "iteration";

    public static final String DONE = "done";

    private JmhHost() {}

    /**
     * One fork to run.
     *
     * @param options as on JMH's command line
     * @param java the program that runs the fork, or an empty string to leave that to JMH
     * @param earlier the results of the row's earlier forks, from their reply; or an empty string
     */
    public record Request(
            String benchmark,
            String mode,
            Map<String, String> params,
            List<String> options,
            String java,
            List<String> flags,
            String earlier)
            implements Serializable {}

    /** What JMH counted in one iteration. */
    public record Iteration(double score, long operations, double bytes, double collections) implements Serializable {}

    /**
     * A fork that has ended.
     *
     * @param json JMH's own result over this fork and the earlier ones, and {@code results} the same for the next request
     * @param measuredFrom the clock when the warm-up ended
     * @param printed the end of what JMH and the benchmark printed
     */
    public record Reply(
            String json,
            String results,
            List<Iteration> warmUp,
            List<Iteration> measured,
            Instant measuredFrom,
            String printed)
            implements Serializable {}

    /** A fork that has failed, with the class and the message of the first cause. */
    public record Thrown(String type, String message, String printed) implements Serializable {}

    /** Keeps the end of what is written to it, so that a benchmark may print any amount. */
    private static final class Tail extends ByteArrayOutputStream {
        private static final int KEPT = 1 << 20;

        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (count > 2 * KEPT) {
                System.arraycopy(buf, count - KEPT, buf, 0, KEPT);
                count = KEPT;
            }
            super.write(bytes, from, length);
        }

        String text() {
            return toString(StandardCharsets.UTF_8);
        }
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        PrintStream harness = System.out;
        BufferedReader files = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String name = files.readLine(); name != null; name = files.readLine()) {
            Path file = Path.of(name);
            Files.writeString(file, encode(run((Request) decode(Files.readString(file)), harness)));
            harness.println(DONE);
        }
    }

    /** The project's class path need have no library but JMH, so messages are in the JDK's own form. */
    public static String encode(Object message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(message);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    public static Object decode(String text) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(text)))
                .readObject();
    }

    private static Object run(Request request, PrintStream harness) throws IOException, ClassNotFoundException {
        Tail printed = new Tail();
        PrintStream log = new PrintStream(printed, true, StandardCharsets.UTF_8);
        System.setOut(log);
        System.setErr(log);
        List<Iteration> iterations = new ArrayList<>();
        RunResult fork;
        try {
            fork = new Runner(options(request), watching(log, result -> {
                        iterations.add(iteration(result));
                        harness.println(ALIVE);
                    }))
                    .run()
                    .iterator()
                    .next();
        } catch (RunnerException | CommandLineOptionException | RuntimeException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null || cause.getSuppressed().length > 0) {
                cause = cause.getCause() != null ? cause.getCause() : cause.getSuppressed()[0];
            }
            return new Thrown(cause.getClass().getName(), Objects.toString(cause.getMessage(), ""), printed.text());
        }
        List<BenchmarkResult> all = new ArrayList<>();
        if (!request.earlier.isEmpty()) {
            all.addAll(List.of((BenchmarkResult[]) decode(request.earlier)));
        }
        all.addAll(fork.getBenchmarkResults());
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, StandardCharsets.UTF_8))
                .writeOut(List.of(new RunResult(fork.getParams(), all)));
        int measured = iterations.size() - fork.getParams().getMeasurement().getCount();
        return new Reply(
                json.toString(StandardCharsets.UTF_8),
                encode(all.toArray(BenchmarkResult[]::new)),
                List.copyOf(iterations.subList(
                        measured - fork.getParams().getWarmup().getCount(), measured)),
                List.copyOf(iterations.subList(measured, iterations.size())),
                Instant.ofEpochMilli(all.get(all.size() - 1).getMetadata().getMeasurementTime()),
                printed.text());
    }

    private static Options options(Request request) throws CommandLineOptionException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(new CommandLineOptions(request.options.toArray(String[]::new)))
                .include("^" + Pattern.quote(request.benchmark) + "$")
                .mode(Mode.deepValueOf(request.mode))
                .forks(1)
                .jvmArgsPrepend()
                .jvmArgs(request.flags.toArray(String[]::new))
                .jvmArgsAppend()
                .shouldFailOnError(true);
        request.params.forEach(options::param);
        if (!request.java.isEmpty()) {
            options.jvm(request.java);
        }
        return (request.earlier.isEmpty() ? options : options.warmupForks(0)).build();
    }

    /** Returns JMH's usual log, which also hands on each iteration's result. */
    private static OutputFormat watching(PrintStream log, Consumer<IterationResult> watcher) {
        OutputFormat usual = OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL);
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getName().equals("iterationResult")) {
                watcher.accept((IterationResult) arguments[arguments.length - 1]);
            }
            return method.getName().equals("close") ? null : method.invoke(usual, arguments);
        };
        return (OutputFormat)
                Proxy.newProxyInstance(JmhHost.class.getClassLoader(), new Class<?>[] {OutputFormat.class}, handler);
    }

    private static Iteration iteration(IterationResult result) {
        return new Iteration(
                result.getPrimaryResult().getScore(),
                result.getMetadata().getAllOps(),
                secondary(result, "gc.alloc.rate.norm"),
                secondary(result, "gc.count"));
    }

    /** Before JMH 1.37, these names began with a dot. */
    private static double secondary(IterationResult result, String name) {
        return result.getSecondaryResults().keySet().stream()
                .filter(key -> key.endsWith(name))
                .mapToDouble(key -> result.getSecondaryResults().get(key).getScore())
                .sum();
    }
}
