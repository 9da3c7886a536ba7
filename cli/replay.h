/* A call's options as words for a shell, for the commands that the page shows. */
#ifndef CLI_REPLAY_H
#define CLI_REPLAY_H

#include "cli/call.h"

/* Each is NULL where there are none, and is freed with sqlite3_free. See struct replay. */
struct replay_texts {
    char *options;
    char *every;
};

bool replay_read(const struct call *call, struct replay_texts *texts);

#endif
