#include "smfread/feeds/data_set_text.h"

#include "common/platform/data_sets.h"
#include "smfread/record/ebcdic.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    RECORD_BYTES = 32768 /* one more than the greatest LRECL */
};

struct line_buffers {
    uint8_t record[RECORD_BYTES];
    char line[TEXT_SIZE(RECORD_BYTES)];
};

static bool copy_lines(FILE *data_set, const struct codepage *codepage, FILE *text)
{
    struct line_buffers *buffers = malloc(sizeof *buffers);
    bool copying = buffers != NULL;

    while (copying) {
        size_t length = data_set_io()->read(buffers->record, 1, RECORD_BYTES, data_set);
        /* An empty record also has no length, so only the stream can tell the end. */
        if (ferror(data_set) || (length == 0 && feof(data_set)))
            break;
        ebcdic_to_text(codepage, (struct bytes){buffers->record, length}, buffers->line);
        copying = fprintf(text, "%s\n", buffers->line) > 0;
    }
    free(buffers);
    return copying && !ferror(data_set) && fseek(text, 0, SEEK_SET) == 0;
}

FILE *data_set_as_text(const char *name, const char *codepage_name, const struct notifier *notifier)
{
    struct codepage codepage;

    if (!data_set_io()) {
        notify(notifier, "MQC0501E",
               "%s: a data set can be read only on z/OS; send it here as text and name the file",
               name);
        return NULL;
    }
    if (!codepage_load(&codepage, codepage_name, notifier))
        return NULL;
    FILE *data_set = data_set_io()->open(name, "rb,type=record");
    FILE *text = data_set ? tmpfile() : NULL;
    if (!text || !copy_lines(data_set, &codepage, text)) {
        notify(notifier, "MQC0501E",
               "%s cannot be read: %s; check the name, and reach a DD through BPXBATSL", name,
               strerror(errno));
        if (text)
            fclose(text);
        text = NULL;
    }
    if (data_set)
        fclose(data_set);
    return text;
}
