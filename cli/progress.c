#include "cli/progress.h"

#include "common/calendar.h"

#include <sqlite3.h>
#include <string.h>
#include <sys/time.h>

#define REDRAW_US (SECOND_US / 4)

int64_t clock_us(void)
{
    struct timeval now = {0};

    gettimeofday(&now, NULL);
    return now.tv_sec * SECOND_US + now.tv_usec;
}

struct progress progress_start(struct console *console)
{
    int64_t now_us = clock_us();

    return (struct progress){.console = console, .started_us = now_us, .shown_us = now_us};
}

void progress_text(const char *name, struct dump_progress state, double seconds,
                   char text[PROGRESS_TEXT_SIZE])
{
    const char *last_slash = strrchr(name, '/');
    double done_mb = (double)state.bytes_read / 1e6;
    double total_mb = (double)state.bytes_total / 1e6;

    if (last_slash)
        name = last_slash + 1;
    if (state.bytes_read == 0 || state.bytes_read > state.bytes_total) {
        sqlite3_snprintf(PROGRESS_TEXT_SIZE, text, "%.30s: %.0f MB, %.0f MB/s", name, done_mb,
                         done_mb / seconds);
        return;
    }
    long left = (long)(seconds * (total_mb - done_mb) / done_mb + 0.5);
    sqlite3_snprintf(PROGRESS_TEXT_SIZE, text, "%.30s: %d%% of %.0f MB, %.0f MB/s, %ld:%02ld left",
                     name, (int)(100 * state.bytes_read / state.bytes_total), total_mb,
                     done_mb / seconds, left / 60, left % 60);
}

void progress_show(void *context, const char *name, struct dump_progress state)
{
    struct progress *progress = context;
    int64_t now_us = clock_us();
    char text[PROGRESS_TEXT_SIZE];

    if (now_us - progress->shown_us < REDRAW_US)
        return;
    progress->shown_us = now_us;
    progress_text(name, state, (double)(now_us - progress->started_us) / SECOND_US, text);
    console_status(progress->console, text);
}
