/* The workbook for Excel: a summary on one page, and a sheet for each report. */
#ifndef REPORTS_RENDER_XLSX_WORKBOOK_H
#define REPORTS_RENDER_XLSX_WORKBOOK_H

#include "reports/render/format.h"

#define WORKBOOK_FILE "capacity.xlsx"

extern const struct document_kind workbook_document;

#endif
