/* Any bytes, as one record: every field of every section that it is said to have is decoded. */
#include "smfread/record/value.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void give_up(void *context, const char *id, const char *text)
{
    (void)context, (void)id, (void)text;
    abort();
}

static void decode_entry(const struct record_parser *parser, const struct smf_record *record,
                         const struct field_group *group, struct bytes section, size_t shift)
{
    for (size_t i = 0; i < group->field_count; i++) {
        struct value value = field_decode(&group->fields[i], record, section, shift);
        char text[TEXT_SIZE(FIELD_LENGTH_LIMIT)];
        if (value.type != VALUE_EBCDIC && value.type != VALUE_BYTES)
            continue;
        require(value.data >= section.data &&
                bytes_has(section, (size_t)(value.data - section.data), value.length));
        size_t length = ebcdic_to_text(record_parser_codepage(parser),
                                       (struct bytes){value.data, value.length}, text);
        require(length == strlen(text));
    }
}

static void decode_section(const struct record_parser *parser, const struct smf_record *record,
                           const struct layout *layout, struct bytes section)
{
    for (size_t g = 0; g < layout->group_count; g++) {
        const struct field_group *group = &layout->groups[g];
        bool any_used = false;
        for (size_t entry = 0; entry < group->entry_count; entry++) {
            if (!entry_is_used(group, section, entry_shift(group, entry)))
                continue;
            any_used = true;
            decode_entry(parser, record, group, section, entry_shift(group, entry));
        }
        require(any_used == array_is_used(group, section));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct notifier notifier = {give_up, NULL};
    static struct record_parser *parser;
    struct smf_record record;
    const char *cause = NULL;

    if (!parser)
        parser = record_parser_new(NULL, &notifier);
    enum record_status status = record_parse(parser, (struct bytes){data, size}, &record, &cause);
    require((status == RECORD_DAMAGED) == (cause != NULL));
    for (size_t r = 0; status == RECORD_MQ && r < record.run_count; r++) {
        const struct section_run *run = &record.runs[r];
        require(bytes_has(record.bytes, run->offset, run->count * run->length));
        for (size_t i = 0; i < run->count; i++)
            decode_section(parser, &record, layouts_get(record_parser_layouts(parser), run->kind),
                           record_section(&record, run, i));
    }
    return 0;
}
