package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** A folder for a run or its report. A command replaces what the same command wrote there earlier, and nothing else. */
public final class Output {
    static final String HTML = "report.html";
    private static final String OUR_NAMES =
            "(run|jmh|gate)\\.json|report\\.(html|md)|results\\.csv|" + Archive.FLAME_GRAPH;
    private static final Pattern OUR_PAGE = Pattern.compile(
            "^# " + Report.TITLE + "\\R|<title>" + Report.TITLE + "<|<h1[^>]*>gridgames: |^" + Csv.HEADER.strip());

    private final Path folder;
    private final Run.Purpose purpose;

    /** Looks at the folder at once, so that a refusal comes before the timing. */
    public Output(Path folder, Run.Purpose purpose) throws IOException {
        this.folder = folder;
        this.purpose = purpose;
        earlierFiles();
    }

    /** Writes a run and its report. The measurements go first. */
    public void write(Run run) throws IOException {
        Map<String, String> data = Archive.files(run);
        for (Path earlier : earlierFiles()) {
            if (!data.containsKey(earlier.getFileName().toString())) {
                Files.delete(earlier);
            }
        }
        Disk.write(folder, data);
        render(run, folder, folder);
    }

    /** Writes a run, and then prints its outcome. */
    public void publish(Run run) throws IOException {
        write(run);
        new Report(run).conclude(folder);
    }

    /** Writes the report of the run that is saved in {@code source}, with the flame graphs that it links to. */
    public static void render(Run run, Path source, Path folder) throws IOException {
        if (Files.exists(folder.resolve(Archive.RUN)) && !Files.isSameFile(source, folder)) {
            throw refusal(folder.resolve(Archive.RUN), "shows that this folder holds another run");
        }
        Page page = new Report(run).page();
        Map<String, String> pages = new LinkedHashMap<>(run.flameGraphs);
        pages.putAll(Map.of(HTML, page.html(), "report.md", page.markdown(), "results.csv", Csv.of(run)));
        for (String name : pages.keySet()) {
            requireOurPage(folder.resolve(name));
        }
        Disk.write(folder, pages);
    }

    /** Returns the files of an earlier run here, or throws if a file of one of their names is something else. */
    private List<Path> earlierFiles() throws IOException {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing) || !Files.isReadable(existing)) {
            throw refusal(existing, "is no folder that can be written to");
        }
        String[] names = ArrayUtils.nullToEmpty(folder.toFile().list((parent, name) -> name.matches(OUR_NAMES)));
        for (String name : names) {
            if (!name.endsWith(".json")) {
                requireOurPage(folder.resolve(name));
            } else if (!holdsARunOfThisCommand()) {
                throw refusal(folder.resolve(name), "was not written by this command");
            }
        }
        return Stream.of(names).map(folder::resolve).toList();
    }

    private boolean holdsARunOfThisCommand() throws IOException {
        try {
            return Files.exists(folder.resolve(Archive.RUN)) && Archive.read(folder).purpose == purpose;
        } catch (BenchException notOurs) {
            return false;
        }
    }

    private static void requireOurPage(Path file) throws IOException {
        if (Files.exists(file)
                && !(Files.isRegularFile(file)
                        && OUR_PAGE.matcher(Disk.readText(file)).find())) {
            throw refusal(file, "is not a report that gridgames wrote");
        }
    }

    private static BenchException refusal(Path file, String reason) {
        return new BenchException(
                Disk.shown(file) + " " + reason + ", so nothing was written. Move it, or choose another folder.");
    }
}
