/* For make windows and make static, whose C libraries bring no tables for iconv. */
#include "common/platform/code_pages.h"

bool code_page_fill(struct code_page_table *table)
{
    for (const struct code_page_table *known = built_in_code_pages; known->number; known++)
        if (known->number == table->number) {
            *table = *known;
            return true;
        }
    return false;
}
