package dev.gridgames.bench.run;

import com.samskivert.mustache.Escapers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Home;
import dev.gridgames.suite.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import one.convert.Arguments;
import one.convert.FlameGraph;
import org.apache.commons.io.FileUtils;

/** Says where a row's time and bytes go, with async-profiler, in forks that are not timed. */
final class Profiler {
    private static final int KEPT = 12;
    private static final String COMPILERS = "(the JIT compilers)";

    /** A class and a method. A native symbol has no dot, or ends in a number or in what the C compiler adds. */
    private static final Pattern JAVA_METHOD = Pattern.compile("[\\w/$.]+\\.(?!so$|cold$|\\d)[\\w$<>]+");

    private Profiler() {}

    /** Adds a row's profile and its flame graph to a run. */
    static void profile(Timer timer, Run run) throws IOException {
        Row row = timer.row;
        Path library = library(timer.bench.home);
        // The compilers run beside a warm benchmark and not in it, but they are part of a whole command.
        boolean wholeProcess = timer instanceof ProgramTimer;
        List<String> stacks = timer.profile(library, "itimer,interval=1000000").stream()
                .filter(stack -> wholeProcess || !method(frames(stack)).equals(COMPILERS))
                .map(stack -> stack.replaceFirst(".*jmhStub;", ""))
                .toList();
        if (stacks.isEmpty()) {
            throw new Failure("the profiler took no sample");
        }
        boolean allocates = row.bytes() >= 1;
        List<String> allocations = allocates ? timer.profile(library, "alloc,alloc=4093") : List.of();
        FlameGraph graph = new FlameGraph(new Arguments("--title", "gridgames: " + Escapers.HTML.escape(row.name())));
        graph.parseCollapsed(new StringReader(withoutFolders(String.join("\n", stacks))));
        ByteArrayOutputStream html = new ByteArrayOutputStream();
        graph.dump(html);
        String page = "flame-" + (run.profiles.size() + 1) + ".html";
        run.flameGraphs.put(page, html.toString(StandardCharsets.UTF_8));
        Map<String, Double> methods = shares(stacks, Profiler::method);
        Map<String, Double> sites = shares(allocations, Profiler::site);
        run.profiles.add(new Profile(
                row.workload, row.contender, methods, sites, row.nanos(), allocates ? row.bytes() : null, page));
    }

    /** A frame with no symbol is the path of its library, and a saved page must hold no path of the machine. */
    static String withoutFolders(String stacks) {
        return stacks.replaceAll("(?m)(?<=^|;)/[^;\\n]*/", "");
    }

    /** Returns the largest shares of the stacks' weight, by name. */
    static Map<String, Double> shares(List<String> stacks, Function<List<String>, String> name) {
        Map<String, Double> weights = new HashMap<>();
        stacks.forEach(stack -> weights.merge(
                name.apply(frames(stack)), Double.valueOf(stack.substring(stack.lastIndexOf(' ') + 1)), Double::sum));
        double total =
                weights.values().stream().mapToDouble(Double::doubleValue).sum();
        Map<String, Double> shares = new LinkedHashMap<>();
        weights.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(KEPT)
                .forEach(weight -> shares.put(weight.getKey(), Math.rint(1e4 * weight.getValue() / total) / 1e4));
        return shares;
    }

    /** Returns the Java method that was running, which also answers for any native code that it called. */
    static String method(List<String> frames) {
        for (int depth = frames.size() - 1; depth >= 0; depth--) {
            if (JAVA_METHOD.matcher(frames.get(depth)).matches()) {
                return shorten(frames.get(depth));
            }
        }
        if (frames.stream().anyMatch(frame -> frame.startsWith("CompileBroker"))) {
            return COMPILERS;
        }
        // The profiler cannot always walk back from native code to the Java that called it.
        return frames.contains("Thread::call_run") || frames.isEmpty()
                ? "(the garbage collector and the JVM)"
                : "(native code: " + frames.get(frames.size() - 1).replaceFirst(".*/", "") + ")";
    }

    /** The last frame of an allocation's stack is the class allocated. */
    static String site(List<String> frames) {
        String type = frames.get(frames.size() - 1).replaceFirst("_\\[.]$", "").replaceFirst(".*[/.]", "");
        return type + " in " + method(frames.subList(0, frames.size() - 1));
    }

    private static List<String> frames(String stack) {
        return List.of(stack.substring(0, stack.lastIndexOf(' ')).split(";", -1));
    }

    /** Drops the package, and the address that tells one lambda from another. */
    private static String shorten(String frame) {
        return frame.replaceFirst("\\$\\$Lambda.*(?=\\.)", "\\$lambda").replaceFirst(".*/", "");
    }

    private static Path library(Home home) throws IOException {
        Path library = home.scratch().resolve("libasyncProfiler.so");
        String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        String folder = switch (system) {
            case "Linux amd64" -> "linux-x64";
            case "Linux aarch64" -> "linux-arm64";
            case "Mac OS X x86_64", "Mac OS X aarch64" -> "macos";
            default -> throw new Failure("async-profiler does not run on " + system);
        };
        InputStream packed = Profiler.class.getResourceAsStream("/" + folder + "/" + library.getFileName());
        FileUtils.copyInputStreamToFile(packed, library.toFile());
        return library;
    }
}
