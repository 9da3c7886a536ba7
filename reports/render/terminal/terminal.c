#include "reports/render/terminal/terminal.h"

#include "common/wrap.h"

#include <limits.h>

bool render_terminal(const struct result *result, int width, struct output *output)
{
    char *period = result_period(result);
    char *title = sqlite3_mprintf("%s%s%s", result->report->title, period ? ", " : "", period);

    sqlite3_free(period);
    if (!title)
        return notify_no_memory(output->notifier);
    if (width <= 0)
        width = INT_MAX / 2;
    wrap_paragraph(output->text, title, 0, width);
    sqlite3_free(title);
    sqlite3_str_appendchar(output->text, 1, '\n');
    return result->report->blocks.count > 0 && result->rows > 0
               ? render_blocks(result, width, output)
               : render_table(result, width, output);
}
