#include "reports/render/terminal/terminal.h"

#include "common/wrap.h"
#include "reports/render/notes.h"

#include <limits.h>

static bool write_title(const struct result *result, const struct render_options *options,
                        int width, struct output *output)
{
    char shift[SHIFT_TEXT_SIZE];
    char *period = result_period(result);
    char *title = sqlite3_mprintf("%s%s%s%s%s", result->report->title, period ? ", " : "", period,
                                  shift_is_given(options->shift) ? ", only " : "",
                                  shift_text(options->shift, shift));

    sqlite3_free(period);
    if (!title)
        return notify_no_memory(output->notifier);
    wrap_paragraph(output->text, title, 0, width);
    sqlite3_free(title);
    sqlite3_str_appendchar(output->text, 1, '\n');
    return true;
}

static void write_common_notes(const struct common_notes *notes, int width, sqlite3_str *out)
{
    sqlite3_str *text = sqlite3_str_new(NULL);

    sqlite3_str_appendall(out, notes->count > 0 ? "\n" : "");
    for (int i = 0; i < notes->count; i++) {
        const struct common_note *note = &notes->items[i];
        if (sqlite3_str_length(text) > 0)
            sqlite3_str_appendall(text, "; ");
        else if (note->mark)
            sqlite3_str_appendf(text, "%c: ", note->mark);
        else
            sqlite3_str_appendall(text, "For each row above: ");
        sqlite3_str_appendall(text, note->clause);
        if (sqlite3_str_value(text) && (i + 1 == notes->count || note[1].mark != note->mark)) {
            wrap_paragraph(out, sqlite3_str_value(text), 0, width);
            sqlite3_str_reset(text);
        }
    }
    sqlite3_free(sqlite3_str_finish(text));
}

bool render_terminal(const struct result *result, const struct render_options *options,
                     struct output *output)
{
    const struct choice *choice = &options->choice;
    const bool in_blocks =
        result->report->blocks.count > 0 && result->rows > 0 && choice->columns.count == 0;
    struct terminal_rows shown = {
        result, choice_rows(choice, result, result_rows(result), !in_blocks),
        options->width > 0 ? options->width : INT_MAX / 2, choice->columns.count > 0, choice->sort};
    struct common_notes notes;

    bool written = shown.rows &&
                   notes_find_common(result->database, shown.rows, !in_blocks, &notes) &&
                   (shown.rows = notes_take_out(result->database, shown.rows, &notes)) &&
                   write_title(result, options, shown.width, output) &&
                   (in_blocks ? render_blocks(&shown, output) : render_table(&shown, output));
    if (written)
        write_common_notes(&notes, shown.width, output->text);
    if (written && choice->top > 0 && choice->top < result->rows)
        sqlite3_str_appendf(output->text, "\nThe first %lld of %lld rows.\n",
                            (long long)choice->top, (long long)result->rows);
    sqlite3_finalize(shown.rows);
    return written;
}
