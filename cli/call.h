/* One call of the program: its command, options and operands. */
#ifndef CLI_CALL_H
#define CLI_CALL_H

#include "cli/console.h"
#include "cli/options.h"
#include "common/vector.h"

struct command;

struct call {
    const struct command *command;      /* NULL where there is none, as in mqcap --help */
    struct vector operands;             /* const char *: what follows the command's name */
    struct vector values[OPTION_COUNT]; /* const char *: each time that the option was given */
    struct vector expanded;             /* char *: the operands, where wildcards were left to us */
    int wait_seconds;
    struct console *console;
    const struct notifier *notifier; /* the console's */
};

/* It keeps pointers into `argv`, and tidies the values there. Free the call either way. */
bool call_parse(struct call *call, int argc, char **argv, struct console *console);

void call_free(struct call *call);

static inline const char *word_at(const struct vector *words, size_t index)
{
    return *(const char **)vector_at(words, index);
}

static inline bool call_has(const struct call *call, enum option_id option)
{
    return call->values[option].count > 0;
}

/* As given, or else the option's fallback, which may be NULL. */
const char *call_value(const struct call *call, enum option_id option);

/* The value's place among the option's choices, from 0; -1 where it has no value. */
int call_choice(const struct call *call, enum option_id option);

/* Refuses an option that was given but would do nothing; `why` follows "has no effect". */
bool call_lacks(const struct call *call, enum option_id option, const char *why);

/* Refuses the options that a mere list would ignore. */
bool call_only_lists(const struct call *call, const char *remedy);

/* Refuses the option's value; `why` says what is wrong and what to write. Always false. */
bool call_refuse_value(const struct call *call, enum option_id option, const char *why);

#endif
