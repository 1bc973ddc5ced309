package dev.gridgames.text;

/**
 * Looks for a header among rows of two values, which look just like it. A header says how far away the next one is, so
 * a line that leads on to several more is all but sure to have reached a true one.
 */
final class HeaderGuess {
    /** Taller cases gain little from being read whole, and the search would slow them. */
    private static final int MOST_TRIED = 1024;

    /** Every row may look like a header, so the search gives up once it has passed over this share of the block. */
    private static final int SHARE_OF_BLOCK = 4;

    private static final int LONGEST_HEADER = (MOST_TRIED + " 2 \r\n").length();
    private static final int IN_A_ROW = 4;
    private static final int PAIR = 2;

    private HeaderGuess() {}

    /** Returns the line of a likely header, or 0 if none is near. The scanner ends where it began. */
    static long line(LineScanner lines) {
        int start = lines.at();
        long linesBefore = lines.line();
        long found = 0;
        int bytesToSpend = lines.bytesLeft() / SHARE_OF_BLOCK;
        for (int tried = 0; found == 0 && tried < MOST_TRIED && bytesToSpend > 0; tried++) {
            int at = lines.at();
            if (!lines.skip(1)) {
                break;
            }
            int next = lines.at();
            if (next - at <= LONGEST_HEADER) {
                lines.restart(at, linesBefore + tried);
                found = follow(lines);
                bytesToSpend -= lines.at() - at;
                lines.restart(next, linesBefore + tried + 1);
            }
        }
        lines.restart(start, linesBefore);
        return found;
    }

    /** Goes from header to header, and returns the line of the last if there were enough, or else 0. */
    private static long follow(LineScanner lines) {
        int headers = 0;
        while (PlainHeader.take(lines) && isLikely(lines.first(), lines.second())) {
            if (++headers == IN_A_ROW) {
                return lines.line();
            }
            if (!lines.skip(lines.first())) {
                break;
            }
        }
        return 0;
    }

    private static boolean isLikely(int height, int width) {
        return width == PAIR && height >= PAIR && height <= MOST_TRIED;
    }
}
