package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lists the words that hold an odd cell in each sparse block of 64 rows, so that a second pass can jump between those. A
 * block is sparse if at most an eighth of its words do.
 */
final class Occupancy {
    /** A row of many words is first searched in groups of four. */
    private static final int GROUP = 4;

    private static final int FEWEST_TO_GROUP = 16;

    private final Grid grid;
    private final int longestList;

    /** Each block's list, if it has one. An entry is a word's place in its row, times 64, plus the row's in the block. */
    private final int[] @Nullable [] lists;

    /** The list of the block in hand, with room for one row too many. */
    private final int[] list;

    /** The first word of each group that {@link #findGroups} last found. */
    private final int[] groups;

    private int length;
    private int rowStart;

    Occupancy(Grid grid) {
        this.grid = grid;
        this.longestList = Math.min(grid.rows(), Long.SIZE) * grid.stride / 8;
        this.lists = new int[Bits.words(grid.rows())][];
        this.groups = new int[grid.stride < FEWEST_TO_GROUP ? 0 : grid.stride / GROUP];
        this.list = new int[longestList + grid.stride + 2];
    }

    /** Returns 1 for a word that is not clear and 0 for one that is, without a branch that would guess badly. */
    static int of(long word) {
        return (int) ((word | -word) >>> 63);
    }

    /** Reads the next row, and returns how many of its words hold an odd cell. */
    int listRow(int row) {
        long[] words = grid.words;
        int start = row * grid.stride;
        int inBlock = (row - 1) & 63;
        int end = length;
        for (int group = 0, found = findGroups(start); group < found; group++) {
            int word = groups[group];
            end = append(end, word, inBlock, words[start + word]);
            end = append(end, word + 1, inBlock, words[start + word + 1]);
            end = append(end, word + 2, inBlock, words[start + word + 2]);
            end = append(end, word + 3, inBlock, words[start + word + 3]);
        }
        for (int word = groups.length * GROUP; word < grid.stride; word++) {
            end = append(end, word, inBlock, words[start + word]);
        }
        rowStart = length;
        length = Math.min(end, longestList + 1);
        if (inBlock == 63 || row == grid.rows()) {
            lists[(row - 1) >>> 6] = end > longestList ? null : Arrays.copyOf(list, end);
            length = 0;
        }
        return end - rowStart;
    }

    /** Returns the place of one of the words that {@link #listRow} last found, counting those from 0. */
    int word(int found) {
        return list[rowStart + found] >>> 6;
    }

    /** Finds the whole groups of a row that are not clear. With no branch to guess, the reading never stalls. */
    private int findGroups(int start) {
        long[] words = grid.words;
        int found = 0;
        for (int at = start; at < start + groups.length * GROUP; at += GROUP) {
            groups[found] = at - start;
            found += of((words[at] | words[at + 1]) | (words[at + 2] | words[at + 3]));
        }
        return found;
    }

    private int append(int end, int word, int inBlock, long cells) {
        list[end] = (word << 6) | inBlock;
        return end + of(cells);
    }

    /** Passes over some rows, which end before the last, and gives up the lists of their blocks. */
    void skipRows(int last) {
        length = last % Long.SIZE == 0 ? 0 : longestList + 1;
    }

    /** Sets, for each word, the rows of a block that may hold an odd cell in it. */
    void findRows(int block, long[] rowsByWord) {
        int[] entries = lists[block];
        Arrays.fill(rowsByWord, entries == null ? -1 : 0);
        if (entries != null) {
            int top = block * Long.SIZE + 1;
            for (int entry : entries) {
                // Reading each word in this short loop lets the cache misses overlap, as they could not later on.
                long cells = grid.words[(top + (entry & 63)) * grid.stride + (entry >>> 6)];
                rowsByWord[entry >>> 6] |= (long) of(cells) << entry;
            }
        }
    }
}
