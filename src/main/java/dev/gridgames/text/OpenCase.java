package dev.gridgames.text;

/** A case that a block ends in, with the rows that were read of it. */
@SuppressWarnings("ArrayRecordComponent") // Cases are never compared.
record OpenCase(long headerLine, int height, int width, long[] words, int rowsRead) {
    OpenCase below(long lines) {
        return new OpenCase(lines + headerLine, height, width, words, rowsRead);
    }
}
