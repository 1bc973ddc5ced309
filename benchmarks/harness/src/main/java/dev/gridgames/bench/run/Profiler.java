package dev.gridgames.bench.run;

import com.samskivert.mustache.Escapers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Home;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import one.convert.Arguments;
import one.convert.FlameGraph;
import org.apache.commons.io.FileUtils;
import org.objectweb.asm.Type;

/** Says where a row's time and bytes go, with async-profiler, in forks that are not timed. */
final class Profiler {
    private static final int KEPT = 12;
    private static final int RUNS_OF_A_PROCESS = 6;

    /** The end of the name of JMH's loop around a benchmark method. */
    private static final String TIMED_LOOP = "_jmhStub";

    private Profiler() {}

    /** Adds a row's profile and its flame graph to a run. */
    static Samples profile(Timer timer, Run run) throws IOException {
        Row row = timer.row;
        // By the clock on the wall, so that waiting for a lock counts too.
        List<Samples.Stack> time = record(timer, "event=wall,interval=1ms,nobatch");
        if (time.isEmpty()) {
            throw new RowFailure("the profiler took no sample");
        }
        boolean allocates = row.bytes() >= 1;
        List<Samples.Stack> bytes = allocates ? record(timer, "event=alloc,alloc=4093") : List.of();
        String page = "flame-" + (run.profiles.size() + 1) + ".html";
        run.flameGraphs.put(page, flameGraph(timer.bench.home.project().name() + ": " + row.name(), time));
        run.profiles.add(new Profile(
                row.workload,
                row.contender,
                largest(time, Samples.Stack::method),
                largest(bytes, Samples.Stack::site),
                row.nanos(),
                allocates ? row.bytes() : null,
                page));
        return new Samples(time, bytes);
    }

    static Map<String, Double> largest(List<Samples.Stack> stacks, Function<Samples.Stack, String> name) {
        Map<String, Double> shares = Samples.shares(stacks, name.andThen(Optional::of));
        shares.keySet().retainAll(shares.keySet().stream().limit(KEPT).toList());
        return shares;
    }

    private static List<Samples.Stack> record(Timer timer, String events) throws IOException {
        Home home = timer.bench.home;
        // A path from the fork's own folder, since the agent gives a meaning to commas and percent signs.
        String name = "target/bench-profile-" + ProcessHandle.current().pid() + ".jfr";
        // The profiler cannot walk back from the compiler's short cut to the clock, which a busy wait never leaves.
        List<String> flags = List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+DebugNonSafepoints",
                "-XX:DisableIntrinsic=_nanoTime,_currentTimeMillis",
                "-agentpath:" + library(home) + "=start,jfr,file=" + name + "," + events);
        Path file = home.top().resolve(name);
        Files.createDirectories(file.getParent());
        List<Samples.Stack> stacks = new ArrayList<>();
        try {
            for (int run = 0; run < (timer.isWholeProcess() ? RUNS_OF_A_PROCESS : 1); run++) {
                Instant from = timer.runUntimed(flags, true);
                for (RecordedEvent event : RecordingFile.readAllEvents(file)) {
                    if (event.getStartTime().isAfter(from)) {
                        stack(event, timer.isWholeProcess()).ifPresent(stacks::add);
                    }
                }
            }
        } finally {
            Files.deleteIfExists(file);
        }
        return stacks;
    }

    /** Returns an event's stack, if it stands for the row's own work. */
    private static Optional<Samples.Stack> stack(RecordedEvent event, boolean wholeProcess) {
        String type = event.getEventType().getName();
        boolean isAllocation = type.startsWith("jdk.ObjectAllocation");
        if (!(isAllocation || type.equals("jdk.ExecutionSample")) || event.getStackTrace() == null) {
            return Optional.empty();
        }
        List<Samples.Frame> frames =
                event.getStackTrace().getFrames().stream().map(Profiler::frame).toList();
        Samples.Stack stack = isAllocation
                ? new Samples.Stack(
                        frames,
                        simpleName(event.getClass("objectClass").getName()),
                        event.getLong(event.hasField("tlabSize") ? "tlabSize" : "allocationSize"))
                : new Samples.Stack(frames, "", 1);
        boolean idle = !isAllocation && "STATE_SLEEPING".equals(event.getString("state"));
        // The compilers and JMH's own work run beside a warm benchmark and not in it.
        boolean beside = !wholeProcess
                && (stack.isCompiling()
                        || frames.stream().anyMatch(frame -> frame.type().startsWith("org.openjdk.jmh.")));
        return Optional.of(stack).filter(kept -> kept.has(TIMED_LOOP) || !(idle || beside));
    }

    /** A native frame has its library for a class, and may have the path of that for a name. A saved page must hold no path. */
    private static Samples.Frame frame(RecordedFrame frame) {
        boolean java = frame.getType().matches("Interpreted|JIT compiled|C1 compiled|Inlined");
        String type = java ? frame.getMethod().getType().getName() : "";
        return new Samples.Frame(type, frame.getMethod().getName().replaceFirst("^/.*/", ""), frame.getLineNumber());
    }

    private static String simpleName(String type) {
        return (type.startsWith("[") ? Type.getType(type).getClassName() : type).replaceFirst(".*\\.", "");
    }

    private static String flameGraph(String title, List<Samples.Stack> stacks) throws IOException {
        StringBuilder collapsed = new StringBuilder();
        for (Samples.Stack stack : stacks) {
            List<String> names = stack.frames().stream()
                    .takeWhile(frame -> !frame.method().endsWith(TIMED_LOOP))
                    .map(frame -> frame.type().isEmpty()
                            ? frame.method()
                            : frame.type().replace('.', '/') + "." + frame.method())
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.reverse(names);
            collapsed
                    .append(names.isEmpty() ? "(JMH's loop)" : String.join(";", names))
                    .append(" 1\n");
        }
        FlameGraph graph = new FlameGraph(new Arguments("--title", Escapers.HTML.escape(title)));
        graph.parseCollapsed(new StringReader(collapsed.toString()));
        ByteArrayOutputStream html = new ByteArrayOutputStream();
        graph.dump(html);
        return html.toString(StandardCharsets.UTF_8);
    }

    private static Path library(Home home) throws IOException {
        Path library = home.scratch().resolve("libasyncProfiler.so");
        String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        String folder = switch (system) {
            case "Linux amd64" -> "linux-x64";
            case "Linux aarch64" -> "linux-arm64";
            case "Mac OS X x86_64", "Mac OS X aarch64" -> "macos";
            default -> throw new RowFailure("async-profiler does not run on " + system);
        };
        InputStream packed = Profiler.class.getResourceAsStream("/" + folder + "/" + library.getFileName());
        FileUtils.copyInputStreamToFile(packed, library.toFile());
        return library;
    }
}
