package dev.gridgames.dots.endgame;

import dev.gridgames.Limits;
import dev.gridgames.Solver.About;
import dev.gridgames.dots.board.EdgeSolver;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Payoff;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * No search: the margin follows from a {@link Census}, in time linear in the board's words and turns.
 *
 * <p>The rules are those of D. Allcock, <i>Best play in Dots &amp; Boxes endgames</i> (arXiv 1811.10747). The tests
 * hold them against the unpruned recurrence.
 */
public final class ClosedForm implements EdgeSolver {
    /** A lambda here would start the JVM's machinery for them, which costs more than solving a small file. */
    private static final class Margin implements Function<Census, Integer> {
        @Override
        public Integer apply(Census census) {
            return margin(census);
        }
    }

    private static final Margin MARGIN = new Margin();

    @Override
    public Integer solve(Edges board, Limits limits) {
        Integer margin = tryMargin(board);
        if (margin == null) {
            throw Endgame.refusal(board);
        }
        return margin;
    }

    /** Returns the margin of an endgame, and nothing for any other board. */
    public static @Nullable Integer tryMargin(Edges board) {
        return Endgame.tryWithCensus(board, MARGIN);
    }

    @Override
    public void admit(Edges board) {
        Endgame.require(board);
    }

    @Override
    public About about() {
        return new About(
                "counts the chains and loops 64 boxes at a time, and applies Allcock's formula with no search",
                "O(NM)",
                "every endgame");
    }

    /** Returns the mover's margin for opening one of a census's components. */
    static int marginForOpening(ChainOrLoop component, Census census) {
        return component.payoff(margin(census.without(component)));
    }

    public static int margin(Census census) {
        int boxes = census.boxes() - census.oneChains() - 2 * census.twoChains();
        int chains = census.chains() - census.oneChains() - census.twoChains();
        int margin = -controllerValue(boxes, chains, census.threeChains(), census.loops(), census.fourLoops());
        // Short chains go first, shortest first, and two of one length cancel out.
        if (census.twoChains() % 2 == 1) {
            margin = Payoff.chain(2, margin);
        }
        return census.oneChains() % 2 == 1 ? Payoff.chain(1, margin) : margin;
    }

    /** Returns the margin of the player who is not to move, among loops and chains of three or more. */
    private static int controllerValue(int boxes, int chains, int threeChains, int loops, int fourLoops) {
        if (boxes == 0) {
            return 0;
        }
        int bonus = chains == 0 ? 8 : loops > 0 && chains == threeChains ? 6 : 4;
        int controlled = boxes - 4 * chains - 8 * loops + bonus;
        if (controlled >= 2) {
            return controlled;
        }
        boolean isLoopAndTwoThrees = boxes == 10 && fourLoops == 1 && threeChains == 2;
        if (controlled == 0 && fourLoops > 0 && !isLoopAndTwoThrees) {
            return 0;
        }
        if (threeChains > 1 || (threeChains == 1 && boxes % 4 != 3)) {
            return 2 - boxes % 2;
        }
        if (controlled + 4 * fourLoops >= 2) {
            int remainder = Math.floorMod(controlled, 8);
            return Math.min(remainder, 8 - remainder);
        }
        boolean oddFourLoops = fourLoops % 2 == 1;
        return switch (boxes % 4) {
            case 0 -> oddFourLoops ? 0 : 4;
            case 2 -> 2;
            default -> oddFourLoops ? 1 : 3;
        };
    }
}
