/* A bar chart of the worst subjects of each headline report. */
#include "reports/render/xlsx/sheets.h"

#include "common/embedded.h"

enum {
    BARS = 6,
    CHART_WIDTH = 415, /* pixels */
    CHART_ROWS = 11,
    ROW_HEIGHT = 20,   /* pixels */
    USUAL_WIDTH = 480, /* the library's size, which is scaled */
    USUAL_HEIGHT = 288,
};

/* Each query gives ?1 labels and values, worst first. The value's heading has its unit. */
static const struct headline {
    const char *report;
    const char *query;
    const char *title;
} headlines[] = {
    {"buffer-pools", WORKBOOK_SQL("pool_bars"), "Fullest buffer pools (% used; spill at 85)"},
    {"residency", WORKBOOK_SQL("wait_bars"), "Longest waits on a queue (minutes)"},
    {"fill-time", WORKBOOK_SQL("fill_bars"), "At worst full in (minutes; deepest, peak rate)"},
    {"cfsizer", WORKBOOK_SQL("structure_bars"),
     "CF storage for an outage, if shared (MiB, estimate)"},
};

struct figures {
    struct book *book;
    struct sheet_cell next;
    double largest;
};

static bool write_bar(void *context, sqlite3_stmt *row)
{
    struct figures *figures = context;
    struct sheet_cell cell = figures->next;
    const double value = sqlite3_column_double(row, 1);

    cell_put_text(figures->book, cell, sql_text(row, 0), LOOK_PLAIN);
    cell.column++;
    cell_put_value(figures->book, cell, row, 1,
                   (struct cell_style){LOOK_PLAIN, SHAPE_WHOLE + decimals_for(value, 3), false});
    if (value > figures->largest)
        figures->largest = value;
    figures->next.row++;
    return true;
}

static lxw_chart *draw(const struct figures *figures, lxw_row_t first_row, const char *title)
{
    const char *sheet = figures->next.sheet->name;
    const lxw_row_t last_row = figures->next.row - 1;
    lxw_chart *chart = workbook_add_chart(figures->book->workbook, LXW_CHART_BAR);
    lxw_chart_series *series = chart ? chart_add_series(chart, NULL, NULL) : NULL;
    lxw_chart_font small = {.size = 8};

    if (!series)
        return NULL;
    chart_series_set_categories(series, sheet, first_row, 0, last_row, 0);
    chart_series_set_values(series, sheet, first_row, 1, last_row, 1);
    chart_series_set_fill(series, &(lxw_chart_fill){.color = 0x3F7CB8});
    chart_series_set_labels(series);
    chart_series_set_labels_font(series, &small);
    chart_series_set_labels_num_format(series, "[<1]0.0##;[<100]0.0;#,##0");
    chart_set_series_gap(chart, 45);
    chart_title_set_name(chart, title);
    chart_title_set_name_font(chart, &(lxw_chart_font){.size = 10, .color = ACCENT_COLOUR});
    chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
    chart_chartarea_set_line(chart, &(lxw_chart_line){.color = RULE_COLOUR});
    /* In a bar chart, y is the axis of the labels. */
    chart_axis_set_reverse(chart->y_axis);
    chart_axis_set_num_font(chart->y_axis, &small);
    chart_axis_set_major_tick_mark(chart->y_axis, LXW_CHART_AXIS_TICK_MARK_NONE);
    chart_axis_off(chart->x_axis);
    chart_axis_major_gridlines_set_visible(chart->x_axis, false);
    chart_axis_set_min(chart->x_axis, 0);
    if (figures->largest > 0)
        chart_axis_set_max(chart->x_axis, (double)(float)(1.2 * figures->largest));
    return chart;
}

static bool place(struct book *book, struct sheet_cell corner, lxw_chart *chart, lxw_row_t number)
{
    lxw_chart_options options = {.x_offset = (int32_t)(number % 2) * (CHART_WIDTH + 8),
                                 .y_offset = 6,
                                 .x_scale = (double)CHART_WIDTH / USUAL_WIDTH,
                                 .y_scale = (CHART_ROWS * ROW_HEIGHT - 8.0) / USUAL_HEIGHT};

    if (!chart)
        return notify_no_memory(book->database->notifier);
    book_check(book, worksheet_insert_chart_opt(corner.sheet, corner.row + number / 2 * CHART_ROWS,
                                                corner.column, chart, &options));
    return true;
}

bool charts_write(struct sheets *sheets, struct sheet_cell corner, lxw_worksheet *sheet,
                  lxw_row_t *rows)
{
    struct figures figures = {&sheets->book, {sheet, 0, 0}, 0};
    lxw_row_t drawn = 0;

    book_check(figures.book, worksheet_set_column(sheet, 0, 0, 60, NULL));
    book_check(figures.book, worksheet_set_column(sheet, 1, 1, 16, NULL));
    cell_put_text(figures.book, figures.next, "The figures behind the charts", LOOK_TITLE);
    for (size_t i = 0; i < COUNT_OF(headlines); i++) {
        const struct table *table = sheets_table(sheets, headlines[i].report);
        if (!table || table->absence)
            continue;
        const struct database *database = table->result.database;
        sqlite3_stmt *bars = sql_prepare(database, embedded_find(headlines[i].query)->text);
        if (bars)
            sqlite3_bind_int(bars, 1, BARS);
        figures.next.row++;
        cell_put_text(figures.book, figures.next, headlines[i].title, LOOK_SECTION);
        const lxw_row_t first_row = ++figures.next.row;
        figures.largest = 0;
        if (!rows_once(database, bars, write_bar, &figures) ||
            (figures.next.row > first_row &&
             !place(figures.book, corner, draw(&figures, first_row, headlines[i].title), drawn++)))
            return false;
    }
    *rows = (drawn + 1) / 2 * CHART_ROWS;
    return true;
}
