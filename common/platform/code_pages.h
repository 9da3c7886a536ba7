/* IBM's code pages: from the system's iconv, or built in where a program must stand alone. */
#ifndef COMMON_PLATFORM_CODE_PAGES_H
#define COMMON_PLATFORM_CODE_PAGES_H

#include <stdbool.h>

struct code_page_table {
    unsigned long number;
    char utf8[256][4]; /* each byte's character; "" where it has none */
};

/* Fills the table for its `number`. False if that is no EBCDIC code page that is known. */
bool code_page_fill(struct code_page_table *table);

/* What tools/code_page_tables.c writes for code_pages_built_in.c. The last has the number 0. */
extern const struct code_page_table built_in_code_pages[];

#endif
