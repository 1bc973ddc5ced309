package dev.gridgames.text;

/**
 * Takes the lines that repeat the shape of one that the grammar has just passed, as the rows of a case do, and gives
 * them a copy of its record's head. Each method starts at the following line, and returns the start of the first line
 * that it leaves to the grammar.
 */
final class Repeats {
    /** Only a line whose record is a head and one word can be repeated. */
    static final int RECORD_WORDS = 2;

    private Repeats() {}

    /**
     * Takes lines that differ from the one at {@code start} only in which digits are 0 and which are 1. Their length is
     * known, so no line waits for the end of the last to be found.
     */
    static int ofBits(BlockSource.Text text, int start, int next, int separator, LineBlock block) {
        byte[] bytes = text.bytes;
        long[] words = block.words;
        int size = block.size;
        long head = words[size - RECORD_WORDS];
        boolean separated = (head & LineBlock.SEPARATED) != 0;
        int body = separated ? 2 * LineBlock.count(head) - 1 : LineBlock.count(head);
        int period = next - start;
        long ending = Ascii.word(bytes, start + body);
        long inBody = -1L >>> (-8 * body);
        long inEnding = -1L >>> (-8 * (period - body));
        // A digit in the ending means that spaces pad the values.
        if (period - body > Long.BYTES || (Ascii.digits(ending) & inEnding) != 0) {
            return next;
        }
        long zeros = separated ? Ascii.separatedZeros(separator) : Ascii.ZEROS;
        long free = separated ? Ascii.EACH_PAIR : Ascii.EACH_BYTE;
        long gather = separated ? Ascii.GATHER_PAIRS : Ascii.GATHER_BYTES;
        int perWord = separated ? 4 : 8;
        int at = next;
        for (int last = text.length - period; at <= last && size < words.length - 1; at += period) {
            int word = at + (body - 1 & -Long.BYTES);
            long cells = (Ascii.word(bytes, word) ^ zeros) & inBody;
            long seen = cells;
            long bits = (cells * gather) >>> -perWord;
            while (word != at) {
                word -= Long.BYTES;
                cells = Ascii.word(bytes, word) ^ zeros;
                seen |= cells;
                bits = bits << perWord | (cells * gather) >>> -perWord;
            }
            if (((seen & ~free) | ((Ascii.word(bytes, at + body) ^ ending) & inEnding)) != 0) {
                break;
            }
            head += LineBlock.NEXT_LINE;
            words[size] = head;
            words[size + 1] = bits;
            size += RECORD_WORDS;
        }
        keep(block, size);
        return at;
    }

    /** Takes lines of as many numbers as the last, not all 0 or 1, that the packer is sure of up to their end. */
    static int ofNumbers(BlockSource.Text text, int next, int separator, LinePacker packer, LineBlock block) {
        byte[] bytes = text.bytes;
        long[] words = block.words;
        int size = block.size;
        long head = words[size - RECORD_WORDS];
        int at = next;
        int full = words.length - LineBlock.mostWords(text.length - at);
        while (size <= full && Ascii.isDigit(bytes[at])) {
            packer.begin(size + 1);
            int stop = packer.numbers(bytes, at, separator);
            int newline = bytes[stop] == '\r' ? stop + 1 : stop;
            if (bytes[newline] != '\n' || packer.count() != LineBlock.count(head) || packer.isBinary()) {
                break;
            }
            packer.end();
            head += LineBlock.NEXT_LINE;
            words[size] = head;
            size += RECORD_WORDS;
            at = newline + 1;
        }
        keep(block, size);
        return at;
    }

    private static void keep(LineBlock block, int size) {
        block.lines += (size - block.size) / RECORD_WORDS;
        block.size = size;
    }
}
