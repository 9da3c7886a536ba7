#include "cli/progress.h"

#include "common/calendar.h"
#include "common/platform/clock.h"
#include "common/platform/folders.h"

#include <sqlite3.h>

#define REDRAW_US (SECOND_US / 4)

struct progress progress_start(struct console *console)
{
    int64_t now_us = clock_us();

    return (struct progress){.console = console, .started_us = now_us, .shown_us = now_us};
}

void progress_text(const char *name, struct dump_progress state, double seconds,
                   char text[PROGRESS_TEXT_SIZE])
{
    double done_mb = (double)state.bytes_read / 1e6;
    double total_mb = (double)state.bytes_total / 1e6;

    name = path_file_name(name);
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

void progress_show_steps(void *context, size_t done, size_t steps)
{
    struct progress *progress = context;
    int64_t now_us = clock_us();
    char text[PROGRESS_TEXT_SIZE] = "";

    if (done < steps && now_us - progress->shown_us < REDRAW_US)
        return;
    progress->shown_us = now_us;
    if (done < steps)
        sqlite3_snprintf(sizeof text, text, "making the reports: step %lld of %lld, %lld s",
                         (long long)done + 1, (long long)steps,
                         (long long)((now_us - progress->started_us) / SECOND_US));
    console_status(progress->console, text);
}
