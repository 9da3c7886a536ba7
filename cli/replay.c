#include "cli/replay.h"

#include "cli/commands.h"

#include <sqlite3.h>
#include <string.h>

#define SAFE_IN_A_SHELL "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789%+,-./:@_"

/* These change no figure, or the page gives them itself. Any other option is carried. */
static const enum option_id left_out[] = {
    OPTION_OUT,   OPTION_FORMAT, OPTION_CSV_DIALECT, OPTION_FAIL_ON, OPTION_WAIT,
    OPTION_QUIET, OPTION_FROM,   OPTION_TO,          OPTION_EVERY,   OPTION_BY,
};

/* What `run` has loaded is in the database, and its file may have been a pipe. */
static bool is_carried(const struct call *call, enum option_id id)
{
    const unsigned takers = option_specs[id].commands;

    for (size_t i = 0; i < COUNT_OF(left_out); i++)
        if (id == left_out[i])
            return false;
    return takers & FOR_REPORT &&
           (id == OPTION_DB || call->command->flag != FOR_RUN || !(takers & FOR_LOAD));
}

static void add_word(const char *word, sqlite3_str *out)
{
    const char *quote = word[strspn(word, SAFE_IN_A_SHELL)] ? "'" : "";

    sqlite3_str_appendf(out, " %s", quote);
    for (; *word; word++)
        sqlite3_str_appendf(out, *word == '\'' ? "'\\%c'" : "%c", *word);
    sqlite3_str_appendall(out, quote);
}

static void add_option(const struct call *call, enum option_id id, sqlite3_str *out)
{
    for (size_t i = 0; i < call->values[id].count; i++) {
        sqlite3_str_appendf(out, " --%s", option_specs[id].name);
        if (option_specs[id].value)
            add_word(word_at(&call->values[id], i), out);
    }
}

bool replay_read(const struct call *call, struct replay_texts *texts)
{
    sqlite3_str *options = sqlite3_str_new(NULL);
    sqlite3_str *every = sqlite3_str_new(NULL);

    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (is_carried(call, id))
            add_option(call, id, options);
    add_option(call, OPTION_EVERY, every);
    bool sound =
        sqlite3_str_errcode(options) == SQLITE_OK && sqlite3_str_errcode(every) == SQLITE_OK;
    *texts = (struct replay_texts){sqlite3_str_finish(options), sqlite3_str_finish(every)};
    return sound || notify_no_memory(call->notifier);
}
