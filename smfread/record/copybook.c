/*
 * The copybook reader. It knows the little COBOL that the copybooks use: one entry to a line, with
 * a PIC or an OCCURS. A comment that opens with *: is a note on the next entry, and *+ continues
 * it.
 */
#include "smfread/record/copybook.h"

#include "common/vector.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    INDICATOR_COLUMN = 6, /* from 0 */
    LAST_COLUMN = 72,
    SECTION_LIMIT = 32767, /* bytes */
};

struct open_array {
    unsigned long level;
    size_t start; /* offset */
    size_t count;
    size_t group;
    size_t first_field;
};

/* Each step returns NULL, or what is wrong with the line. */
struct reader {
    struct layout *layout;
    struct vector fields[LAYOUT_GROUPS];
    char *text_end; /* the first free byte of layout->text */
    char *note;     /* the note that is being read */
    bool has_field; /* `field` waits for its entry */
    struct field field;
    struct mark *mark; /* waits for its entry */
    bool has_index;    /* an index note waits for its OCCURS */
    size_t group;      /* that the index note named */
    size_t depth;
    struct open_array open[ARRAY_DIMENSIONS];
};

static const struct {
    const char *word;
    enum field_kind kind;
    const char *unit;
} kinds[] = {
    {"uint", FIELD_UINT, ""},
    {"int", FIELD_INT, ""},
    {"flags", FIELD_FLAGS, ""},
    {"text", FIELD_TEXT, ""},
    {"bytes", FIELD_BYTES, ""},
    {"clock", FIELD_CLOCK, "UTC microseconds"},
    {"local-clock", FIELD_LOCAL_CLOCK, "UTC microseconds"},
    {"elapsed", FIELD_ELAPSED, "microseconds"},
    {"interval", FIELD_INTERVAL, "microseconds"},
};

/* Cuts the text at the next `end`, and leaves `*rest` at what follows. */
static char *take_until(char **rest, char end)
{
    char *taken = *rest;
    char *at = strchr(taken, end);

    if (at)
        *at++ = '\0';
    else
        at = taken + strlen(taken);
    while (*at == ' ')
        at++;
    *rest = at;
    return taken;
}

static char *take_word(char **rest)
{
    return take_until(rest, ' ');
}

/* A COBOL name as SQL has it. */
static bool copy_name(char name[FIELD_NAME_SIZE], const char *word)
{
    size_t length = strlen(word);

    if (length == 0 || length >= FIELD_NAME_SIZE)
        return false;
    for (size_t i = 0; i <= length; i++)
        name[i] = (char)(word[i] == '-' ? '_' : tolower((unsigned char)word[i]));
    return true;
}

static const char *note_table(struct layout *layout, char *rest)
{
    if (layout->group_count == LAYOUT_GROUPS)
        return "too many tables";
    struct field_group *group = &layout->groups[layout->group_count++];
    const char *name = take_word(&rest);
    group->title = rest;
    return copy_name(group->table, name) ? NULL : "the table has no name, or too long a one";
}

static const char *note_index(struct reader *reader, char *rest)
{
    const struct layout *layout = reader->layout;
    const char *table = take_word(&rest);
    const char *column = take_word(&rest);
    size_t group = 1;

    while (group < layout->group_count && strcmp(layout->groups[group].table, table) != 0)
        group++;
    if (group == layout->group_count)
        return "the index names no table";
    reader->has_index = true;
    reader->group = group;
    if (*rest == '\0')
        return NULL; /* one that an earlier note described */
    if (layout->groups[group].dimension_count == ARRAY_DIMENSIONS)
        return "the array has too many dimensions";
    struct field_group *array = &layout->groups[group];
    struct dimension *dimension = &array->dimensions[array->dimension_count++];
    dimension->meaning = rest;
    return copy_name(dimension->name, column) ? NULL : "the index has no name, or too long a one";
}

static const char *note_field(struct reader *reader, const char *word, char *rest)
{
    struct field *field = &reader->field;
    size_t kind = 0;

    while (kind < COUNT_OF(kinds) && strcmp(kinds[kind].word, word) != 0)
        kind++;
    if (kind == COUNT_OF(kinds))
        return "the note opens with an unknown word";
    *field = (struct field){.kind = kinds[kind].kind, .unit = kinds[kind].unit};
    if (strncmp(rest, "none=", strlen("none=")) == 0) {
        field->has_no_value = true;
        field->no_value = strtoull(take_word(&rest) + strlen("none="), NULL, 16);
    }
    if (*rest == '[')
        field->unit = take_until(&rest, ']') + 1;
    field->meaning = rest;
    reader->has_field = true;
    return *rest ? NULL : "the field has no meaning";
}

static const char *end_note(struct reader *reader)
{
    struct layout *layout = reader->layout;
    char *rest = reader->note;

    if (!rest)
        return NULL;
    reader->note = NULL;
    reader->text_end++;
    const char *word = take_word(&rest);
    if (strcmp(word, "section") == 0 || strcmp(word, "sections") == 0) {
        layout->repeats = strcmp(word, "sections") == 0;
        layout->title = layout->groups[0].title = rest;
        return NULL;
    }
    if (strcmp(word, "table") == 0)
        return note_table(layout, rest);
    if (strcmp(word, "index") == 0)
        return note_index(reader, rest);
    if (strcmp(word, "id") == 0)
        reader->mark = &layout->id;
    else if (strcmp(word, "length") == 0)
        reader->mark = &layout->own_length;
    else if (strcmp(word, "eyecatcher") == 0)
        reader->mark = &layout->eyecatcher;
    else
        return note_field(reader, word, rest);
    reader->mark->value = strtoull(rest, NULL, 16);
    return NULL;
}

static const char *close_array(struct reader *reader)
{
    const struct open_array *array = &reader->open[--reader->depth];
    struct field_group *group = &reader->layout->groups[array->group];
    struct dimension *dimension = &group->dimensions[reader->depth];
    const struct vector *fields = &reader->fields[array->group];
    uint16_t stride = (uint16_t)(reader->layout->length - array->start);

    if (dimension->count == 0) {
        dimension->count = (uint16_t)array->count;
        dimension->stride = stride;
    }
    if (stride == 0 || dimension->count != array->count)
        return "the array before this is empty, or not as long as the others of its table";
    reader->layout->length = array->start + stride * array->count;
    if (reader->depth + 1 < group->dimension_count)
        return stride == dimension[1].count * dimension[1].stride
                   ? NULL
                   : "an outer array holds more than the inner one";
    if (group->part_count == ARRAY_PARTS)
        return "the table has too many arrays";
    group->parts[group->part_count++] = (struct array_part){(uint16_t)array->start, stride};
    for (size_t i = array->first_field; i < fields->count; i++) {
        struct field *field = vector_at(fields, i);
        field->stride = stride;
        field->group_stride = dimension->stride;
    }
    return NULL;
}

/* Closes the arrays that an entry of this level lies outside. */
static const char *close_arrays(struct reader *reader, unsigned long level)
{
    const char *fault = NULL;

    while (!fault && reader->depth > 0 && reader->open[reader->depth - 1].level >= level)
        fault = close_array(reader);
    if (!fault && reader->layout->length > SECTION_LIMIT)
        return "the section is longer than an SMF record";
    return fault;
}

static const char *open_array(struct reader *reader, unsigned long level, unsigned long count)
{
    if (!reader->has_index ||
        reader->depth >= reader->layout->groups[reader->group].dimension_count)
        return "the OCCURS has no index note";
    if (count == 0 || count > SECTION_LIMIT)
        return "the OCCURS has no count";
    reader->has_index = false;
    reader->open[reader->depth++] = (struct open_array){
        level, reader->layout->length, count, reader->group, reader->fields[reader->group].count};
    return NULL;
}

/* Bytes; 0 for a picture that is not one of ours. */
static size_t picture_length(const char *picture, const char *usage)
{
    const char *bracket = strchr(picture, '(');
    unsigned long digits = bracket ? strtoul(bracket + 1, NULL, 10) : 0;

    if (digits == 0 || digits > SECTION_LIMIT)
        return 0;
    if (*picture == 'X')
        return *usage ? 0 : digits;
    if (strcmp(usage, "COMP-3") == 0)
        return digits / 2 + 1;
    if (strcmp(usage, "BINARY") != 0 || digits > 18)
        return 0;
    return digits <= 4 ? 2 : digits <= 9 ? 4 : 8;
}

static bool length_suits(enum field_kind kind, size_t length)
{
    if (kind == FIELD_TEXT || kind == FIELD_BYTES)
        return length <= FIELD_LENGTH_LIMIT;
    if (kind == FIELD_UINT || kind == FIELD_INT || kind == FIELD_FLAGS)
        return length == 1 || length == 2 || length == 4 || length == 8;
    return length == 8;
}

static const char *add_item(struct reader *reader, const char *name, size_t length)
{
    uint16_t offset = (uint16_t)reader->layout->length;

    if (length == 0)
        return "the picture is not X(n), 9(n) BINARY or 9(n) COMP-3";
    reader->layout->length += length;
    if (reader->mark)
        *reader->mark = (struct mark){offset, (uint16_t)length, reader->mark->value};
    reader->mark = NULL;
    if (!reader->has_field)
        return NULL;
    reader->has_field = false;
    if (!length_suits(reader->field.kind, length))
        return "the picture does not suit the kind of field";
    struct field *field = vector_push(&reader->fields[reader->depth ? reader->open[0].group : 0]);
    if (!field)
        return "out of memory";
    *field = reader->field;
    field->offset = offset;
    field->length = (uint16_t)length;
    return copy_name(field->name, name) ? NULL : "the name is too long";
}

static const char *read_entry(struct reader *reader, char *rest)
{
    if (!strchr(rest, '.'))
        return "the entry does not end on its line";
    rest = take_until(&rest, '.');
    unsigned long level = strtoul(take_word(&rest), NULL, 10);
    const char *name = take_word(&rest);
    const char *clause = take_word(&rest);
    const char *operand = take_word(&rest);

    if (level == 88)
        return NULL;
    if (level == 1)
        return copy_name(reader->layout->groups[0].table, name) ? NULL : "the name is too long";
    const char *fault = close_arrays(reader, level);
    if (fault)
        return fault;
    if (strcmp(clause, "OCCURS") == 0)
        return open_array(reader, level, strtoul(operand, NULL, 10));
    if (strcmp(clause, "PIC") == 0)
        return add_item(reader, name, picture_length(operand, rest));
    return "the entry has neither PIC nor OCCURS";
}

static const char *read_line(struct reader *reader, const char *line, size_t length)
{
    char area[LAST_COLUMN + 1];

    if (length > LAST_COLUMN)
        return "the line runs past column 72";
    if (length <= INDICATOR_COLUMN)
        return NULL;
    memcpy(area, line + INDICATOR_COLUMN, length - INDICATOR_COLUMN);
    area[length - INDICATOR_COLUMN] = '\0';

    bool continues = reader->note && strncmp(area, "*+ ", 3) == 0;
    const char *fault = continues ? NULL : end_note(reader);
    if (fault)
        return fault;
    if (area[0] != '*')
        return read_entry(reader, area + strspn(area, " "));
    if (strncmp(area, "*: ", 3) == 0)
        reader->note = reader->text_end;
    if (reader->note) {
        const char *words = continues ? area + 2 : area + 3;
        size_t size = strlen(words);
        memcpy(reader->text_end, words, size + 1);
        reader->text_end += size;
    }
    return NULL;
}

static void hand_over_groups(struct reader *reader)
{
    for (size_t i = 0; i < reader->layout->group_count; i++) {
        struct field_group *group = &reader->layout->groups[i];
        group->fields = reader->fields[i].items;
        group->field_count = reader->fields[i].count;
        group->entry_count = 1;
        for (size_t d = 0; d < group->dimension_count; d++)
            group->entry_count *= group->dimensions[d].count;
    }
}

bool copybook_read(const struct embedded_file *file, struct layout *layout,
                   const struct notifier *notifier)
{
    *layout = (struct layout){.text = malloc(file->length + 1),
                              .groups = calloc(LAYOUT_GROUPS, sizeof *layout->groups)};
    if (!layout->text || !layout->groups)
        return notify_no_memory(notifier);
    layout->group_count = 1;
    layout->name = layout->groups[0].table;

    struct reader reader = {.layout = layout, .text_end = layout->text};
    const char *fault = NULL;
    size_t number = 0;
    for (size_t i = 0; i < LAYOUT_GROUPS; i++)
        reader.fields[i] = VECTOR_OF(struct field);
    for (const char *line = file->text; *line && !fault; number++) {
        size_t length = strcspn(line, "\n");
        fault = read_line(&reader, line, length);
        line += length + (line[length] == '\n');
    }
    if (!fault)
        fault = close_arrays(&reader, 0);
    if (!fault && (!layout->title || !*layout->name))
        fault = "there is no section note with its 01 entry";
    hand_over_groups(&reader);
    if (fault)
        notify(notifier, "MQC0301S", "%s line %zu: %s; mend the copybook and build mqcap again",
               file->path, number, fault);
    return !fault;
}

void copybook_free(struct layout *layout)
{
    for (size_t i = 0; i < layout->group_count; i++)
        free(layout->groups[i].fields);
    free(layout->groups);
    free(layout->text);
}
