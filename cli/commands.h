/* The commands. Each has a file of its name; its messages set the exit code. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/call.h"

struct command {
    const char *name;
    enum command_flag flag;
    bool is_job; /* its log closes with the return code */
    void (*perform)(const struct call *call);
    const char *operands; /* as the usage line shows them */
    const char *summary;  /* one line */
    const char *about;
    const char *example;
};

/* The last entry has no name. */
extern const struct command commands[];

/* NULL once it has said what was probably meant. */
const struct command *command_find(const char *name, const struct notifier *notifier);

void command_run(const struct call *call);
void command_load(const struct call *call);
void command_report(const struct call *call);
void command_inspect(const struct call *call);
void command_export(const struct call *call);
void command_prune(const struct call *call);
void command_merge(const struct call *call);

#endif
