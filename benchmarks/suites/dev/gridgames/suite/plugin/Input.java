package dev.gridgames.suite.plugin;

import dev.gridgames.RefusedException;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.guest.JmhHost;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.run.RowFailure;
import dev.gridgames.suite.Failure;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Workload;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** A prepared workload, as the report and its failures speak of it. */
record Input(Home home, Prepared cases) {
    /** Returns what an exception in a fork means, if it is one of the suites' own. */
    Optional<RowFailure> explain(JmhHost.Thrown thrown, String contender) {
        if (thrown.type().equals(Failure.class.getName())) {
            return Optional.of(save(Failure.of(thrown.message()), contender));
        }
        if (thrown.message().startsWith("No enum constant dev.gridgames.")) {
            return Optional.of(RowFailure.refusal("found no such solver"));
        }
        return thrown.type().equals(RefusedException.class.getName())
                ? Optional.of(RowFailure.refusal(thrown.message()))
                : Optional.empty();
    }

    /** Saves the case on which a contender failed, and returns the failure of its row. */
    RowFailure save(Failure failed, String contender) {
        String row = cases.workload.name + "/" + contender;
        Path saved = home.top()
                .resolve("target/failures/" + row.replaceAll("[^\\w.-]+", "-").replaceFirst("(?<=.{120}).+", "")
                        + ".in");
        Uncheck.run(() ->
                Disk.write(saved, new String(cases.slice(failed.index, failed.index + 1), StandardCharsets.UTF_8)));
        String problem = failed.getMessage() + ". The case is saved in " + Disk.shown(saved);
        if (failed.disproves) {
            throw new BenchException(
                    "Our own solvers are wrong, so nothing was written. " + row + ": " + problem + ".",
                    BenchException.FAILED);
        }
        return new RowFailure(problem);
    }

    Run.WorkloadInfo describe() {
        Workload workload = cases.workload;
        long all = (long) workload.repeat * cases.size();
        long bytes = workload.times == Workload.Times.SOLVE || workload.prints > 0
                ? 0
                : cases.cases().toFile().length();
        String counted = Numbers.count(all, "case") + (bytes == 0 ? "" : " (" + Numbers.bytes((double) bytes) + ")");
        long share = workload.isAllAtOnce() ? 1 : all;
        String operation = switch (workload.times) {
            case SOLVE ->
                "One operation solves " + (share == 1 ? counted : "one of " + counted + ", taken in turn") + ".";
            case READ -> "One operation reads " + counted + " from memory.";
            case TEXT -> "One operation reads " + counted + " from memory and answers them.";
            case COMMAND ->
                "One operation runs '" + workload.command + "'" + (bytes == 0 ? "." : " on " + counted + ".");
        };
        operation += workload.form == Workload.Form.CRLF ? " The lines end in CRLF." : "";
        operation += workload.form == Workload.Form.COMMAS ? " Commas separate the values." : "";
        operation += workload.largest == 1 ? "" : " The numbers go up to " + Numbers.count(workload.largest) + ".";
        long times = workload.prints > 0 ? workload.prints : workload.repeat;
        long states = workload.times == Workload.Times.SOLVE ? times * cases.states / share : 0;
        return new Run.WorkloadInfo(
                workload.name,
                workload.about,
                operation,
                times * cases.size() / share,
                times * cases.cells / share,
                states,
                bytes,
                cases.unchecked);
    }
}
