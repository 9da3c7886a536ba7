/* What --help and --version write to standard output. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/commands.h"

void help_on_program(void);
void help_on_command(const struct command *command);
void help_on_version(void);

/* One entry of a list: the term, then its text from column `indent`, wrapped for a terminal. */
void help_entry(const char *term, int indent, const char *text);

#endif
