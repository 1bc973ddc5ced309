package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.Run;
import java.io.IOException;
import java.util.List;

/**
 * A solver, a build of the library and a JVM.
 *
 * @param solver the name of one of ours, of the game's yardstick, or of a user's class; or the label of a workload that times no one solver
 * @param origin where the build comes from, in a sentence, or an empty string
 * @param follows the label of the contender before it in a timeline, or an empty string
 * @param slowdown the factor of a planted slowdown, or 1
 */
public record Contender(
        String label, String solver, Build build, Jvm jvm, String origin, String follows, double slowdown) {
    public static final String IN_BASELINE = " (baseline)";

    public static Contender of(String solver, Build build, Jvm jvm) {
        return new Contender(solver, solver, build, jvm, "", "", 1);
    }

    public Contender slowed(double factor) {
        return new Contender(label, solver, build, jvm, origin, follows, factor);
    }

    /** Returns the same solver and JVM in the gate's baseline. */
    public Contender inBaseline(Build baseline) {
        return new Contender(label + IN_BASELINE, solver, baseline, jvm, "", "", 1);
    }

    public boolean isYardstick(Workload workload) {
        return solver.equals(workload.suite().yardstick);
    }

    /** Returns whether this is a solver that can be asked about a workload's cases. */
    public boolean solves(Workload workload) {
        return workload.times() == Workload.Times.SOLVE && !isYardstick(workload);
    }

    public Run.ContenderInfo info(Workload workload) throws IOException {
        if (!solves(workload)) {
            String about = isYardstick(workload)
                    ? "a yardstick and no solver, which " + workload.suite().aboutYardstick + "."
                    : origin;
            return new Run.ContenderInfo(workload.game(), label, about, "", follows);
        }
        List<String> about = build.ask("about", workload.game(), solver);
        String method = about.get(0).isEmpty() ? "" : about.get(0) + ". It takes " + about.get(2) + ". ";
        return new Run.ContenderInfo(workload.game(), label, (method + origin).strip(), about.get(1), follows);
    }

    /** Returns why each contender, all of one build, refuses an input, or an empty string where it takes it. */
    public static List<String> refusals(List<Contender> contenders, Input<?> input) throws IOException {
        List<String> solvers = contenders.stream()
                .filter(each -> each.solves(input.workload))
                .map(Contender::solver)
                .toList();
        List<String> reasons = solvers.isEmpty()
                ? List.of()
                : contenders.get(0).build.ask("refusals", input.workload.game(), input.cases(), solvers);
        String otherwise = input.isAnswered() ? "" : "found a case that none of our solvers answers, expected none";
        return contenders.stream()
                .map(each -> each.solves(input.workload) ? reasons.get(solvers.indexOf(each.solver)) : otherwise)
                .toList();
    }
}
