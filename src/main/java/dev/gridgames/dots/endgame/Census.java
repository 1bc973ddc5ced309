package dev.gridgames.dots.endgame;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Component;
import dev.gridgames.dots.Endgame;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The counts that decide an endgame. {@code boxes} and {@code chains} include the chains of one and two. */
public record Census(int boxes, int chains, int oneChains, int twoChains, int threeChains, int loops, int fourLoops) {
    /** Counts an endgame by whole words, and refuses any other board. */
    public static Census of(Board board) {
        Census census = tryOf(board);
        if (census == null) {
            throw Endgame.refusal(board);
        }
        return census;
    }

    /** Counts an endgame, and returns nothing for any other board. This is quicker than asking first which it is. */
    public static @Nullable Census tryOf(Board board) {
        return tryWith(board, Function.identity());
    }

    /** Hands an endgame's census to a function, so that it need never reach the heap. */
    static <T> @Nullable T tryWith(Board board, Function<Census, T> then) {
        if (board.columns() <= NarrowCensus.MAX_COLUMNS) {
            return NarrowCensus.tryWith(board, then);
        }
        int boxes = Endgame.tryOpenBoxes(board);
        return boxes < 0 ? null : then.apply(ofWide(board, boxes));
    }

    private static Census ofWide(Board board, int boxes) {
        ChainEnds ends = new ChainEnds(board);
        Strands strands = Strands.count(board);
        return new Census(
                boxes, ends.chains(), ends.ones(), ends.twos(), ends.threes(), strands.loops(), strands.fourLoops());
    }

    /** Returns the census once a component is gone. */
    public Census without(Component gone) {
        int chain = gone.loop() ? 0 : 1;
        int loop = 1 - chain;
        int length = gone.length();
        return new Census(
                boxes - length,
                chains - chain,
                oneChains - (length == 1 ? chain : 0),
                twoChains - (length == 2 ? chain : 0),
                threeChains - (length == 3 ? chain : 0),
                loops - loop,
                fourLoops - (length == 4 ? loop : 0));
    }
}
