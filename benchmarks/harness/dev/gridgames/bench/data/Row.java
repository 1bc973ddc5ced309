package dev.gridgames.bench.data;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One contender on one workload.
 *
 * @param workload as in {@code dots/most-states-20x20}
 * @param forks one for each round, so that two rows' forks pair off in order
 * @param refusal why the contender does not take the workload, or an empty string
 * @param failure its wrong answer or crash, or an empty string
 */
public record Row(
        String workload, String contender, String jdk, String flags, List<Fork> forks, String refusal, String failure) {
    /** The factor within which two contenders tie. */
    public static final double CLOSE = 1.05;

    /** Returns the name that {@code -Dbench.include} matches. */
    public String name() {
        return name(workload, contender);
    }

    public static String name(String workload, String contender) {
        return workload + "/" + contender;
    }

    public String game() {
        return workload.split("/", 2)[0];
    }

    public boolean isTimed() {
        return !forks.isEmpty()
                && failure.isEmpty()
                && forks.stream().allMatch(fork -> fork.nanos() > 0 && Double.isFinite(fork.nanos()));
    }

    public Estimate time() {
        return Estimate.of(Fork.nanos(forks));
    }

    public double bytes() {
        return Fork.bytes(forks);
    }

    /** Returns this row's time over another's of the same run: round by round, unless the gate gave one more forks. */
    public Estimate over(Row other) {
        return forks.size() == other.forks.size()
                ? Estimate.paired(Fork.nanos(forks), Fork.nanos(other.forks))
                : Estimate.unpaired(Fork.nanos(forks), Fork.nanos(other.forks));
    }

    /** Returns what this row is set against in a contest: the contender that it follows, or else the first. */
    public Optional<Row> reference(List<Row> contest, String follows) {
        List<Row> earlier = contest.stream()
                .takeWhile(row -> !row.contender.equals(contender))
                .filter(Row::isTimed)
                .toList();
        return earlier.stream()
                .filter(row -> row.contender.equals(follows))
                .findFirst()
                .or(() -> earlier.stream().findFirst());
    }

    /** Returns the CPU times, or none if they were not measured. */
    public double[] cpuNanos() {
        return forks.stream()
                .map(Fork::cpuNanos)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    public boolean isCold() {
        return forks.stream().anyMatch(Fork::isCold);
    }
}
