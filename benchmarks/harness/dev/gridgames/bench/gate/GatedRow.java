package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.run.Lane;
import dev.gridgames.bench.run.Rounds;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A row of the report, whose forks are also one half of each of the gate's pairs. */
final class GatedRow implements Rounds.Heat {
    final Lane current;
    final Optional<Lane> baseline;
    private final Trial trial;
    private final int fewestForks;
    /** The jar's entries that have changed, or nothing if the baseline is to be timed whatever they are. */
    private final Optional<Set<String>> changed;

    private boolean sameCode;

    GatedRow(Lane current, Optional<Lane> baseline, Trial trial, int fewestForks, Optional<Set<String>> changed) {
        this.current = current;
        this.baseline = baseline;
        this.trial = trial;
        this.fewestForks = fewestForks;
        this.changed = changed;
    }

    @Override
    public boolean isDone() {
        return !current.isLive() || (current.forks() >= fewestForks && !wantsPair());
    }

    @Override
    public void takeTurn(Rounds rounds) throws IOException {
        if (!wantsPair()) {
            rounds.fork(List.of(current));
            return;
        }
        Lane old = baseline.orElseThrow();
        if (current.forks() == 0 && changed.isPresent()) {
            // The first fork shows which classes the row runs.
            rounds.fork(List.of(current));
            sameCode = !current.dependsOnAny(changed.get());
            rounds.fork(wantsPair() ? List.of(old) : List.of());
        } else {
            rounds.fork(List.of(current, old));
        }
        if (wantsPair()) {
            trial.add(old.latest(), current.latest());
        }
    }

    /** Returns the verdict, unless neither build takes the workload. */
    Optional<Entry> entry() {
        Row row = current.row();
        Optional<Lane> able = baseline.filter(lane -> !lane.isUnable());
        if (!row.failure().isEmpty()) {
            return untimed(Verdict.ERROR, row.failure());
        }
        if (!row.refusal().isEmpty()) {
            return able.flatMap(lane -> untimed(
                    Verdict.ERROR,
                    "it refuses what the baseline took (" + row.refusal() + "). If that is intended: "
                            + Baseline.ACCEPT));
        }
        if (able.isEmpty()) {
            return untimed(Verdict.NEW, "the baseline cannot run it");
        }
        if (!able.get().isLive()) {
            return untimed(
                    Verdict.ERROR,
                    "in the baseline, " + able.get().row().failure() + ". If that has been fixed: " + Baseline.ACCEPT);
        }
        return sameCode ? untimed(Verdict.SAME_CODE, "") : trial.outcome();
    }

    private Optional<Entry> untimed(Verdict verdict, String note) {
        return Optional.of(Entry.untimed(current.row().name(), verdict, note));
    }

    private boolean wantsPair() {
        return current.isLive()
                && baseline.filter(Lane::isLive).isPresent()
                && !sameCode
                && trial.outcome().isEmpty();
    }
}
