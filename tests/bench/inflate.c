/* The benchmark's yardstick for gzipped dumps: inflates a file with zlib and keeps nothing. */
#include <stdio.h>
#include <zlib.h>

enum {
    BUFFER_BYTES = 256 * 1024
};

int main(int count, char **words)
{
    /* zlib inflates straight into a buffer that is at least twice as large as its own. */
    static unsigned char buffer[BUFFER_BYTES];
    gzFile file = count == 2 ? gzopen(words[1], "rb") : NULL;
    if (!file) {
        fputs("usage: inflate FILE.gz\n", stderr);
        return 12;
    }
    gzbuffer(file, BUFFER_BYTES / 2);
    int length = 1;
    while (length > 0)
        length = gzread(file, buffer, sizeof buffer);
    return gzclose(file) == Z_OK && length == 0 ? 0 : 8;
}
