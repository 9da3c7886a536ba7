#include "reports/render/output.h"

enum {
    PIECE_SIZE = 60 * 1024 /* bytes */
};

struct output output_open(struct sink sink, const struct notifier *notifier)
{
    return (struct output){sqlite3_str_new(NULL), sink, notifier};
}

static bool hand_on(struct output *output, int least_length)
{
    int length = sqlite3_str_length(output->text);

    if (sqlite3_str_errcode(output->text) != SQLITE_OK)
        return notify_no_memory(output->notifier);
    if (length < least_length)
        return true;
    bool written =
        output->sink.write(output->sink.context, sqlite3_str_value(output->text), (size_t)length);
    sqlite3_str_reset(output->text);
    return written;
}

bool output_drain(struct output *output)
{
    return hand_on(output, PIECE_SIZE);
}

bool output_close(struct output *output, bool complete)
{
    complete = complete && hand_on(output, 1);
    sqlite3_free(sqlite3_str_finish(output->text));
    return complete;
}
