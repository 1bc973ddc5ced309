package dev.gridgames.dots;

import dev.gridgames.Solver;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.Endgame;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Works an endgame's margin out by a formula, from the seven counts of a {@link Census}, with no search.
 *
 * <p>The player who need not open anything has <i>control</i>, and can keep it to the end by handing back two boxes of
 * each long chain and four of each loop. If that wins by two or more, it is best play. Otherwise the game is close, and
 * the numbers of 3-chains and 4-loops decide it.
 *
 * <p>The counts are taken 64 boxes at a time, and no chain is walked, so the cost is O(NM) with a small constant. The
 * rules are those of D. Allcock, <i>Best play in Dots &amp; Boxes endgames</i> (arXiv 1811.10747). The tests hold them
 * against the recurrence that tries every move.
 */
final class ClosedForm implements Solver<Board, Integer> {
    /** It is no lambda, since the JVM's first lambda costs more than solving a small file. */
    private static final Function<Census, Integer> FORMULA = new Function<>() {
        @Override
        public Integer apply(Census census) {
            return margin(census);
        }
    };

    @Override
    public Integer solve(Board board) {
        Integer margin = tryMargin(board);
        if (margin == null) {
            throw Endgame.refusal(board.edges());
        }
        return margin;
    }

    /** Returns the margin of an endgame, and nothing for any other board. */
    static @Nullable Integer tryMargin(Board board) {
        return Endgame.tryWithCensus(board.edges(), FORMULA);
    }

    static int margin(Census census) {
        int boxes = census.boxes() - census.oneChains() - 2 * census.twoChains();
        int chains = census.chains() - census.oneChains() - census.twoChains();
        int margin = -valueOfControl(boxes, chains, census.threeChains(), census.loops(), census.fourLoops());
        // Short chains go first, shortest first, and two of one length cancel out.
        if (census.twoChains() % 2 == 1) {
            margin = Payoff.chain(2, margin);
        }
        return census.oneChains() % 2 == 1 ? Payoff.chain(1, margin) : margin;
    }

    /** Returns the margin of the player who is not to move, among loops and chains of three or more. */
    private static int valueOfControl(int boxes, int chains, int threeChains, int loops, int fourLoops) {
        if (boxes == 0) {
            return 0;
        }
        // A box handed back costs two points. The last component is taken whole, which gives the bonus.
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

    @Override
    public void admit(Board board) {
        Endgame.require(board.edges());
    }

    @Override
    public About about() {
        return new About("a formula on the counts of chains and loops, with no search", "O(NM)", "every endgame");
    }
}
