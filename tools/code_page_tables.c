/* Writes, as C, every EBCDIC code page that this machine's iconv has. */
#include "common/platform/code_pages.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LAST_NUMBER = 65535
};

static void print_table(const struct code_page_table *table)
{
    printf("{%lu, {", table->number);
    for (size_t byte = 0; byte < sizeof table->utf8 / sizeof table->utf8[0]; byte++) {
        putchar('"');
        for (const char *at = table->utf8[byte]; *at; at++)
            printf("\\%03o", (unsigned char)*at);
        fputs("\",", stdout);
    }
    puts("}},");
}

int main(void)
{
    struct code_page_table table;
    int count = 0;

    puts("#include \"common/platform/code_pages.h\"\n"
         "const struct code_page_table built_in_code_pages[] = {");
    for (table.number = 1; table.number <= LAST_NUMBER; table.number++)
        if (code_page_fill(&table)) {
            print_table(&table);
            count++;
        }
    puts("{0}};");
    if (count == 0)
        fputs("This machine's iconv has no EBCDIC code page.\n", stderr);
    return count > 0 && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
