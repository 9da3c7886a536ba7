/* Stands for the rest of this folder in a build with XLSX=0. */
#include "reports/render/xlsx/workbook.h"

const struct document_kind workbook_document = {WORKBOOK_FILE, .missing_library = "libxlsxwriter"};
