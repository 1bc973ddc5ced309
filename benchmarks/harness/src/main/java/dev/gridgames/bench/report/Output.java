package dev.gridgames.bench.report;

import com.samskivert.mustache.Escapers;
import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Naming;
import dev.gridgames.bench.data.Run;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A folder for a run or its report. A command replaces what the same command wrote there earlier, and nothing else. */
public final class Output {
    static final String HTML = "report.html";
    private static final String MARKDOWN = "report.md";
    private static final String CSV = "results.csv";
    private static final List<String> DATA = List.of(Archive.RUN, Archive.JMH, Archive.GATE);

    private final Path folder;
    private final Run.Purpose purpose;
    private final String project;
    private final Naming naming;

    /** Looks at the folder at once, so that a refusal comes before the timing. {@code project} is a name for the title. */
    public Output(Path folder, Run.Purpose purpose, String project, Naming naming) throws IOException {
        this.folder = folder;
        this.purpose = purpose;
        this.project = project;
        this.naming = naming;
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
        render(run, project, folder, folder);
    }

    /** Writes a run, and then prints its outcome. */
    public void publish(Run run) throws IOException {
        write(run);
        new Report(run).conclude(folder);
    }

    /** Writes the report of the run that is saved in {@code source}, with the flame graphs that it links to. */
    public static void render(Run run, String project, Path source, Path folder) throws IOException {
        boolean inPlace = Files.exists(folder) && Files.isSameFile(source, folder);
        if (!inPlace && Files.exists(folder.resolve(Archive.RUN))) {
            throw refusal(folder.resolve(Archive.RUN), "shows that this folder holds another run");
        }
        Page page = new Report(run).page(project);
        Map<String, String> pages = new LinkedHashMap<>(inPlace ? Map.of() : run.flameGraphs);
        pages.putAll(Map.of(HTML, page.html(), MARKDOWN, page.markdown(), CSV, Csv.of(run)));
        for (String name : pages.keySet()) {
            requireOurPage(folder.resolve(name), project);
        }
        Disk.write(folder, pages);
    }

    /** Returns the files of an earlier run here, or throws if a file of one of their names is something else. */
    private List<Path> earlierFiles() throws IOException {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw refusal(existing, "is no folder that can be written to");
        }
        if (!Files.exists(folder)) {
            return List.of();
        }
        List<Path> earlier = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (DATA.contains(name)) {
                    if (!holdsARunOfThisCommand()) {
                        throw refusal(file, "was not written by this command");
                    }
                    earlier.add(file);
                } else if (List.of(HTML, MARKDOWN, CSV).contains(name) || name.matches(Archive.FLAME_GRAPH)) {
                    requireOurPage(file, project);
                    earlier.add(file);
                }
            }
        }
        return earlier;
    }

    private boolean holdsARunOfThisCommand() throws IOException {
        try {
            return Files.exists(folder.resolve(Archive.RUN)) && Archive.read(folder, naming).purpose == purpose;
        } catch (BenchException notOurs) {
            return false;
        }
    }

    private static void requireOurPage(Path file, String project) throws IOException {
        Page title = new Page().title(Report.title(project));
        Predicate<String> isOurs = text -> text.replace("\r", "").startsWith(title.markdown())
                || text.startsWith(Csv.HEADER.strip())
                || text.contains("<title>" + Escapers.HTML.escape(Report.title(project)) + "<")
                || Pattern.compile("<h1[^>]*>" + Pattern.quote(Escapers.HTML.escape(project)) + ": ")
                        .matcher(text)
                        .find();
        if (Files.exists(file) && !(Files.isRegularFile(file) && isOurs.test(Disk.readText(file)))) {
            throw refusal(file, "is not a report that the harness wrote");
        }
    }

    private static BenchException refusal(Path file, String reason) {
        return new BenchException(
                Disk.shown(file) + " " + reason + ", so nothing was written. Move it, or choose another folder.");
    }
}
