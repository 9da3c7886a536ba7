#include "reports/render/xlsx/book.h"

#include "common/platform/files.h"
#include "common/platform/folders.h"

#include <errno.h>
#include <string.h>

enum {
    /* The workbook bears no time of its own, so the same data always gives the same bytes. */
    START_OF_1980_S = 315532800,
    PIECE_SIZE = 60 * 1024,  /* bytes */
    SMALL_PARTS = 256 * 1024 /* bytes: room for all but the sheets' rows */
};

static const struct {
    double points;
    lxw_color_t ink;
    lxw_color_t fill;
    bool bold;
    bool wraps;
    bool ruled;
} looks[LOOKS] = {
    [LOOK_PLAIN] = {10, .ruled = true},
    [LOOK_PROSE] = {10, .wraps = true, .ruled = true},
    [LOOK_CODE] = {9, .wraps = true, .ruled = true},
    [LOOK_TITLE] = {16, ACCENT_COLOUR, .bold = true},
    [LOOK_SECTION] = {12, ACCENT_COLOUR, .bold = true},
    [LOOK_REMARK] = {9, 0x57606A, .wraps = true},
    [LOOK_HEADING] = {10, 0xFFFFFF, ACCENT_COLOUR, .bold = true, .wraps = true},
    [LOOK_NUMBER_HEADING] = {10, 0xFFFFFF, ACCENT_COLOUR, .bold = true, .wraps = true},
    [LOOK_LINK] = {10, 0x0563C1, .ruled = true},
    [LOOK_OK] = {10, 0x1A6B35, 0xE3F4E8, .wraps = true, .ruled = true},
    [LOOK_WARNING] = {10, 0x7A4B00, 0xFFF1CC, .wraps = true, .ruled = true},
    [LOOK_CRITICAL] = {10, 0xA4161A, 0xFDE2E1, .bold = true, .wraps = true, .ruled = true},
};

static bool fail(const struct book *book, const char *cause)
{
    notify(book->database->notifier, "MQC0642S",
           "the workbook cannot be put together in the temporary folder %s: %s; make room there, "
           "or set SQLITE_TMPDIR",
           book->folder ? book->folder : "", cause);
    return false;
}

/* SQLite names the file, so that one folder holds all that is temporary. */
static bool make_file(struct book *book)
{
    char *path = NULL;

    sqlite3_file_control(book->database->sqlite, "main", SQLITE_FCNTL_TEMPFILENAME, &path);
    if (path)
        book->folder = sqlite3_mprintf("%.*s.", (int)(path_file_name(path) - path), path);
    FILE *file = book->folder ? file_create(path, READERS_OWNER) : NULL;
    if (!file) {
        fail(book, strerror(errno));
        sqlite3_free(path);
        return false;
    }
    fclose(file);
    book->path = path;
    return true;
}

bool book_open(struct book *book, const struct database *database)
{
    char title[] = "MQ capacity plan";

    *book = (struct book){database, .sheets = VECTOR_OF(lxw_worksheet *)};
    if (!make_file(book))
        return false;
    book->workbook = workbook_new_opt(
        book->path, &(lxw_workbook_options){.constant_memory = true, .tmpdir = book->folder});
    if (!book->workbook)
        return notify_no_memory(database->notifier);
    book_check(book, workbook_set_properties(
                         book->workbook,
                         &(lxw_doc_properties){.title = title, .created = START_OF_1980_S}));
    return true;
}

/* The library does not notice a full disk, and would cut a sheet short. So the room is tried. */
static bool has_room(const struct book *book)
{
    static const char piece[PIECE_SIZE];
    uint64_t needed = SMALL_PARTS;
    FILE *file = fopen(book->path, "wb");
    bool sound = file != NULL;

    for (size_t i = 0; sound && i < book->sheets.count; i++) {
        FILE *rows = (*(lxw_worksheet **)vector_at(&book->sheets, i))->optimize_tmpfile;
        sound = fflush(rows) == 0 && !ferror(rows);
        needed += file_status_of(rows).bytes * 5 / 4; /* one copy, and one compressed */
    }
    for (uint64_t tried = 0; sound && tried < needed; tried += sizeof piece)
        sound = fwrite(piece, sizeof piece, 1, file) == 1;
    if (file && fclose(file) != 0)
        sound = false;
    return sound || fail(book, strerror(errno));
}

static bool hand_on(const struct book *book, struct sink sink)
{
    char piece[PIECE_SIZE];
    FILE *file = file_open_bytes(book->path);
    long count = file ? 0 : -1;
    bool written = true;

    while (file && written && (count = file_read_some(file, piece, sizeof piece)) > 0)
        written = sink.write(sink.context, piece, (size_t)count);
    if (count < 0)
        written = fail(book, strerror(errno));
    if (file)
        fclose(file);
    return written;
}

bool book_close(struct book *book, bool complete, struct sink sink)
{
    complete = complete && has_room(book);
    if (complete) {
        book_check(book, workbook_close(book->workbook));
        complete = book->error ? fail(book, lxw_strerror(book->error)) : hand_on(book, sink);
    } else {
        for (size_t i = 0; i < book->sheets.count; i++)
            fclose((*(lxw_worksheet **)vector_at(&book->sheets, i))->optimize_tmpfile);
        lxw_workbook_free(book->workbook);
    }
    if (book->path)
        file_remove(book->path);
    sqlite3_free(book->path);
    sqlite3_free(book->folder);
    vector_free(&book->sheets);
    return complete;
}

lxw_worksheet *book_add_sheet(struct book *book, const char *name)
{
    char fitted[LXW_SHEETNAME_MAX + 1];

    sqlite3_snprintf(sizeof fitted, fitted, "%s", name);
    /* Excel keeps the name History for itself. */
    for (int number = 2; sqlite3_stricmp(fitted, "history") == 0 ||
                         workbook_get_worksheet_by_name(book->workbook, fitted);
         number++)
        sqlite3_snprintf(sizeof fitted, fitted, "%.25s (%d)", name, number);

    lxw_worksheet *sheet = workbook_add_worksheet(book->workbook, fitted);
    if (!sheet || !vector_append(&book->sheets, &sheet)) {
        fail(book, strerror(errno));
        return NULL;
    }
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    worksheet_set_margins(sheet, 0.5, 0.5, 0.5, 0.6); /* inches */
    book_check(book, worksheet_set_footer(sheet, "&L&8&A&R&8&P"));
    return sheet;
}

void book_check(struct book *book, lxw_error error)
{
    if (!book->error)
        book->error = error;
}

/* _W leaves the room of a W, which keeps a number apart from the text to its right. */
static void set_shape(lxw_format *format, enum shape shape)
{
    static const char *const codes[] = {"General", "yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss", "0",
                                        "#,##0_W"};
    char code[32];

    if (shape > SHAPE_WHOLE)
        sqlite3_snprintf(sizeof code, code, "#,##0.%.*c_W", (int)(shape - SHAPE_WHOLE), '0');
    format_set_num_format(format, shape > SHAPE_WHOLE ? code : codes[shape]);
}

lxw_format *book_format(struct book *book, enum look look, enum shape shape)
{
    if (book->formats[look][shape])
        return book->formats[look][shape];
    lxw_format *format = workbook_add_format(book->workbook);
    if (!format) {
        book_check(book, LXW_ERROR_MEMORY_MALLOC_FAILED);
        return NULL;
    }
    set_shape(format, shape);
    format_set_font_size(format, looks[look].points);
    format_set_align(format,
                     look == LOOK_SECTION ? LXW_ALIGN_VERTICAL_BOTTOM : LXW_ALIGN_VERTICAL_TOP);
    bool is_right = shape >= SHAPE_WHOLE || look == LOOK_NUMBER_HEADING;
    format_set_align(format, is_right ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
    if (look == LOOK_NUMBER_HEADING)
        format_set_indent(format, 1);
    if (look == LOOK_CODE)
        format_set_font_name(format, "Courier New");
    if (looks[look].ink)
        format_set_font_color(format, looks[look].ink);
    if (looks[look].fill)
        format_set_bg_color(format, looks[look].fill);
    if (looks[look].bold)
        format_set_bold(format);
    if (looks[look].wraps)
        format_set_text_wrap(format);
    if (looks[look].ruled) {
        format_set_bottom(format, LXW_BORDER_THIN);
        format_set_bottom_color(format, RULE_COLOUR);
    }
    return book->formats[look][shape] = format;
}

enum look look_of_severity(const char *word)
{
    if (strcmp(word, "critical") == 0)
        return LOOK_CRITICAL;
    if (strcmp(word, "warning") == 0)
        return LOOK_WARNING;
    return strcmp(word, "ok") == 0 ? LOOK_OK : LOOK_PLAIN;
}
