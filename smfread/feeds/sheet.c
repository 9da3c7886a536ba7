#include "smfread/feeds/sheet.h"

#include "common/utf8.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    HEADER_SEARCH_LINES = 50,
    WIDTH_LIMIT = 256,   /* cells of a row that are kept; any more must be empty */
    ROW_LIMIT = 1 << 16, /* bytes */
    HEADING_SIZE = 40,
    ABSENT = WIDTH_LIMIT,
};

/* One row, cut into cells. */
struct cells {
    char text[ROW_LIMIT + WIDTH_LIMIT + 1];
    size_t used;
    const char *cell[WIDTH_LIMIT + 1];
    size_t count;
    size_t filled; /* up to the last cell that is not empty */
    bool ended;
};

struct header_row {
    char separator;
    size_t width;
    size_t place[SHEET_COLUMNS];
    int64_t line;
    const char *start;
    const char *body;
};

static void add_cell(void *data, size_t length, void *context)
{
    struct cells *cells = context;

    if (cells->count == WIDTH_LIMIT)
        return;
    char *copy = cells->text + cells->used;
    if (length)
        memcpy(copy, data, length);
    copy[length] = '\0';
    cells->used += length + 1;
    cells->cell[cells->count] = text_trim(copy);
    if (*cells->cell[cells->count++])
        cells->filled = cells->count;
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    ((struct cells *)context)->ended = true;
}

static const char *cell_at(const struct cells *cells, size_t place)
{
    return place < cells->count ? cells->cell[place] : "";
}

/* Reads the row at `*at`, which may have several lines. False where a quote is never closed. */
static bool cut_row(const char **at, int64_t *line, char separator, struct cells *cells)
{
    struct csv_parser parser;
    size_t size = 0;

    cells->used = cells->count = cells->filled = 0;
    cells->ended = false;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 4096);
    while (**at && !cells->ended) {
        size_t length = strcspn(*at, "\n");
        size += length + 1;
        if (size > ROW_LIMIT || csv_parse(&parser, *at, length, add_cell, end_row, cells) < length)
            break;
        csv_parse(&parser, "\n", 1, add_cell, end_row, cells);
        *at += length + ((*at)[length] != '\0');
        ++*line;
    }
    csv_free(&parser);
    return cells->ended;
}

/* The form's column that a heading names, whatever its case, blanks and punctuation. */
static size_t column_named(const struct sheet_form *form, const char *heading)
{
    char word[HEADING_SIZE];
    size_t length = 0;

    for (; *heading && length < sizeof word; heading++)
        if (isalnum((unsigned char)*heading))
            word[length++] = (char)tolower((unsigned char)*heading);
    for (size_t column = 0; column < SHEET_COLUMNS && form->columns[column].headings; column++) {
        for (const char *at = form->columns[column].headings; *at; at += strspn(at, " ")) {
            size_t size = strcspn(at, " ");
            if (size == length && memcmp(at, word, length) == 0)
                return column;
            at += size;
        }
    }
    return SHEET_COLUMNS;
}

static bool is_header(const struct cells *cells, const struct sheet_form *form,
                      struct header_row *header)
{
    bool choice_needed = false;
    bool choice_made = false;

    for (size_t column = 0; column < SHEET_COLUMNS; column++)
        header->place[column] = ABSENT;
    for (size_t place = 0; place < cells->filled; place++) {
        size_t column = column_named(form, cells->cell[place]);
        if (column < SHEET_COLUMNS && header->place[column] == ABSENT)
            header->place[column] = place;
    }
    for (size_t column = 0; column < SHEET_COLUMNS; column++) {
        bool present = header->place[column] != ABSENT;
        if (form->columns[column].need == SHEET_REQUIRED && !present)
            return false;
        choice_needed |= form->columns[column].need == SHEET_ONE_OF;
        choice_made |= form->columns[column].need == SHEET_ONE_OF && present;
    }
    header->width = cells->count;
    return choice_made || !choice_needed;
}

/* The header is the first row that has the needed columns, and it settles the separator. */
static bool find_header(const char *text, const struct sheet_form *form, struct header_row *header,
                        struct cells *cells)
{
    for (int64_t line = 1; *text && line <= HEADER_SEARCH_LINES; line++) {
        for (const char *separator = ",;\t|"; *separator; separator++) {
            *header = (struct header_row){*separator, .line = line, .start = text, .body = text};
            int64_t lines = 0;
            if (cut_row(&header->body, &lines, *separator, cells) && is_header(cells, form, header))
                return true;
        }
        text += strcspn(text, "\n");
        text += *text != '\0';
    }
    return false;
}

bool sheet_has_header(const char *text, const struct sheet_form *form)
{
    struct header_row header;
    struct cells cells;

    return find_header(text, form, &header, &cells);
}

/* A misspelt heading must not pass in silence: its column would have narrowed the rows. */
static bool check_headings(const struct text_input *input, const struct sheet_form *form,
                           const struct header_row *header, const struct cells *cells)
{
    const char *first_unused = NULL;
    int unused = 0;

    for (size_t place = 0; place < cells->filled; place++) {
        size_t column = column_named(form, cells->cell[place]);
        if (column < SHEET_COLUMNS && header->place[column] != place)
            return text_input_tell(input, header->line, "MQC0505E",
                                   "the columns '%s' and '%s' mean the same; remove one",
                                   cells->cell[header->place[column]], cells->cell[place]);
        if (column == SHEET_COLUMNS && *cells->cell[place] && unused++ == 0)
            first_unused = cells->cell[place];
    }
    if (unused)
        text_input_tell(input, header->line, "MQC0506I", "the column '%.60s' is not used%s",
                        first_unused, unused > 1 ? ", nor are some after it" : "");
    return true;
}

/* An empty row, a comment, or the header again where files were joined. */
static bool holds_no_data(const struct cells *cells, const struct sheet_form *form,
                          const struct header_row *header)
{
    bool repeats_header = true;

    for (size_t column = 0; column < SHEET_COLUMNS && repeats_header; column++)
        repeats_header = header->place[column] == ABSENT ||
                         column_named(form, cell_at(cells, header->place[column])) == column;
    return repeats_header || !cells->filled ||
           (cells->cell[0][0] == '#' && (cells->filled == 1 || cells->cell[0][1] == ' '));
}

/* A last row of sums. `rest` is the text after it. */
static bool is_total(const struct cells *cells, const char *rest)
{
    size_t first = 0;

    while (!*cells->cell[first])
        first++;
    const char *label = cells->cell[first];
    return (strcasecmp(label, "total") == 0 || strcasecmp(label, "totals") == 0 ||
            strcasecmp(label, "grand total") == 0) &&
           !rest[strspn(rest, " \t\n,;|")];
}

static bool pick_cells(const struct cells *cells, const struct header_row *header,
                       struct sheet_row *row)
{
    if (cells->filled > header->width)
        return text_input_tell(row->input, row->line, "MQC0505E",
                               "the row has %d cells, and the header only %d; put quotes around "
                               "a cell that holds the separator",
                               (int)cells->filled, (int)header->width);
    for (size_t column = 0; column < SHEET_COLUMNS; column++) {
        const char *cell = cell_at(cells, header->place[column]);
        if (utf8_valid_length(cell, strlen(cell)) < strlen(cell))
            return text_input_tell(row->input, row->line, "MQC0502E",
                                   "'%.60s' is not UTF-8 text; save the file as CSV UTF-8", cell);
        row->cells[column] = cell;
        row->after[column] = cell_at(cells, header->place[column] + 1);
    }
    return true;
}

bool sheet_read(const struct text_input *input, const char *text, const struct sheet_form *form,
                void *context)
{
    struct header_row header;
    struct cells cells;

    if (!find_header(text, form, &header, &cells)) {
        notify(input->notifier, "MQC0504E", "%s: no header was found in lines 1 to %d; %s",
               input->name, HEADER_SEARCH_LINES, form->expected);
        return false;
    }
    if (!check_headings(input, form, &header, &cells))
        return false;
    int64_t line = header.line;
    for (const char *at = header.start; *at;) {
        struct sheet_row row = {.input = input, .line = line, .separator = header.separator};
        if (!cut_row(&at, &line, header.separator, &cells))
            return text_input_tell(input, row.line, "MQC0505E",
                                   "a quote is not closed, or the row is over 64 KiB; correct it");
        if (holds_no_data(&cells, form, &header))
            continue;
        if (is_total(&cells, at))
            text_input_tell(input, row.line, "MQC0519I", "the row of totals is not used");
        else if (!pick_cells(&cells, &header, &row) || !form->take(context, &row))
            return false;
    }
    return true;
}
