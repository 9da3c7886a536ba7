#include "smfread/feeds/metric_text.h"

#include "common/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "Publication received"
#define DIGITS "0123456789"

enum {
    ELEMENT_LIMIT = 256 /* of one object in one block */
};

enum reading_state {
    OUTSIDE,
    IN_BLOCK,
    AFTER_BLANK, /* which ends a block, unless the file is double-spaced */
    IN_DEBRIS,   /* damage has been reported, and no block has begun since */
};

struct metric_cutter {
    struct feed_load *load;
    publication_taker *take;
    void *context;
    int64_t line;
    enum reading_state state;
    bool yielded; /* the block has had an element, if only a damaged one */
    struct publication block;
    struct element *elements;
};

static int digits_at(const char *text, size_t start, size_t count)
{
    int value = 0;

    for (size_t i = start; i < start + count; i++)
        value = value * 10 + (text[i] - '0');
    return value;
}

/* The eight digits after a label. */
static const char *cut_stamp(char **at, const char *label)
{
    char *start = *at + strspn(*at, " ");

    if (strncmp(start, label, strlen(label)) != 0)
        return NULL;
    start += strlen(label);
    *at = start + strspn(start, DIGITS);
    return *at - start == 8 ? start : NULL;
}

/* The put time is GMT, to hundredths of a second. */
static bool cut_time(char **at, int64_t *time_us)
{
    const char *date = cut_stamp(at, "PutDate:");
    const char *time = date ? cut_stamp(at, "PutTime:") : NULL;

    if (!time)
        return false;
    int year = digits_at(date, 0, 4);
    int month = digits_at(date, 4, 2);
    int day = digits_at(date, 6, 2);
    if (year < 1 || !date_exists(year, month, day) || digits_at(time, 0, 2) > 23 ||
        digits_at(time, 2, 2) > 59 || digits_at(time, 4, 2) > 60)
        return false;
    *time_us = time_of_date(year, month, day) + digits_at(time, 0, 2) * HOUR_US +
               digits_at(time, 2, 2) * MINUTE_US + digits_at(time, 4, 4) * (SECOND_US / 100);
    return *time_us >= FEED_FIRST_US && *time_us < FEED_LAST_US;
}

/* As in "Interval:1 days,2 hours,0 minutes,5.000 seconds". */
static bool cut_interval(char **at, int64_t *interval_us)
{
    static const struct {
        const char *name;
        int64_t us;
    } units[] = {
        {" days", DAY_US}, {" hours", HOUR_US}, {" minutes", MINUTE_US}, {" seconds", SECOND_US}};

    *interval_us = 0;
    *at += strspn(*at, " ");
    if (strncmp(*at, "Interval:", strlen("Interval:")) != 0)
        return true;
    *at += strlen("Interval:");
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        char *end = *at;
        double amount = strtod(*at, &end);
        if (end == *at || !(amount >= 0 && amount < 1e7))
            return false;
        if (strncmp(end, units[i].name, strlen(units[i].name)) != 0)
            continue;
        *interval_us += (int64_t)(amount * (double)units[i].us + 0.5);
        *at = end + strlen(units[i].name);
        *at += **at == ',';
        if (units[i].us == SECOND_US)
            return true;
    }
    return false;
}

static bool hand_over(struct metric_cutter *cutter)
{
    bool taken = !cutter->block.count || cutter->take(cutter->context, &cutter->block);

    cutter->block.count = 0;
    return taken;
}

static bool end_block(struct metric_cutter *cutter)
{
    if (cutter->state == IN_BLOCK && !cutter->yielded)
        feed_damage(cutter->load, cutter->block.line, "the publication here has no elements");
    cutter->state = OUTSIDE;
    return hand_over(cutter);
}

static void begin_block(struct metric_cutter *cutter, char **at)
{
    cutter->block.line = cutter->line;
    cutter->yielded = false;
    cutter->state = IN_BLOCK;
    if (!cut_time(at, &cutter->block.time_us) || !cut_interval(at, &cutter->block.interval_us)) {
        feed_damage(cutter->load, cutter->line, "the publication here has a damaged heading");
        cutter->state = IN_DEBRIS;
    }
}

static bool is_repeated(const struct metric_cutter *cutter, const struct element *element)
{
    for (size_t i = 0; i < cutter->block.count; i++) {
        const struct element *other = &cutter->elements[i];
        if (other->id == element->id &&
            (other->id != ELEMENT_UNKNOWN || !strcmp(other->description, element->description)))
            return true;
    }
    return false;
}

/*
 * Once the block's object is known, goes back to the unknown elements before it. Each either names
 * that object, or was other text.
 */
static void claim_earlier(struct metric_cutter *cutter, const char *object)
{
    size_t kept = 0;

    for (size_t i = 0; i < cutter->block.count; i++) {
        if (element_claim(&cutter->elements[i], object))
            cutter->elements[kept++] = cutter->elements[i];
        else
            feed_other_line(cutter->load, cutter->elements[i].line, "");
    }
    cutter->block.count = kept;
}

/* Whether the element, which has no object, can be part of the block. */
static bool belongs(const struct metric_cutter *cutter, struct element *element)
{
    if (cutter->block.count && *cutter->elements[0].object)
        return element_claim(element, cutter->elements[0].object);
    return cutter->state == IN_BLOCK || *element_class(element);
}

static bool add_element(struct metric_cutter *cutter, const struct element *element)
{
    const char *object = cutter->block.count ? cutter->elements[0].object : element->object;

    if (strcmp(object, element->object) != 0) {
        if (!*object && element->id != ELEMENT_UNKNOWN)
            claim_earlier(cutter, element->object);
        else if (!hand_over(cutter))
            return false;
    }
    if (cutter->block.count == ELEMENT_LIMIT || is_repeated(cutter, element)) {
        feed_damage(cutter->load, cutter->line, "the publication here has lost its heading");
        cutter->state = IN_DEBRIS;
        return hand_over(cutter);
    }
    cutter->elements[cutter->block.count++] = *element;
    cutter->yielded = true;
    return true;
}

static bool read_element(struct metric_cutter *cutter, const char *text, size_t length)
{
    char copy[LABEL_SIZE + 2 * VALUE_SIZE] = "";
    struct element element = {.line = cutter->line};

    if (length < sizeof copy)
        memcpy(copy, text, length);
    bool is_element = element_read(text_trim(copy), &element);
    if (is_element && cutter->state == OUTSIDE && element.id != ELEMENT_UNKNOWN) {
        feed_damage(cutter->load, cutter->line, "the publication here has lost its heading");
        cutter->state = IN_DEBRIS;
    }
    if (is_element && cutter->state == IN_DEBRIS)
        return true;
    if (is_element && cutter->state != OUTSIDE && (*element.object || belongs(cutter, &element)))
        return add_element(cutter, &element);
    if (!is_element && cutter->state == IN_BLOCK && element_is_named_in(text)) {
        feed_damage(cutter->load, cutter->line, "the element here has no sound value");
        cutter->yielded = true;
    } else {
        feed_other_line(cutter->load, cutter->line, text);
    }
    return true;
}

static bool is_part_of_value(const char *word)
{
    return isdigit((unsigned char)*word) || strncmp(word, "uSec", strlen("uSec")) == 0;
}

/* A block that was pasted from a web page is all on one line: each number ends an element. */
static bool read_run_together(struct metric_cutter *cutter, const char *text)
{
    const char *start = text;

    for (const char *at = text; *(at += strspn(at, " "));) {
        const char *word = at;
        at += strcspn(at, " ");
        const char *next = at + strspn(at, " ");
        if (!is_part_of_value(word) || is_part_of_value(next))
            continue;
        if (!read_element(cutter, start, (size_t)(at - start)))
            return false;
        start = next;
    }
    return true;
}

/* amqsrua ends every line, so a last line with no end may have lost digits: 12 for 120. */
static bool may_be_cut(const char *line)
{
    size_t length = strlen(line);

    return length > 0 && !strchr(" %Bc", line[length - 1]) &&
           (length < 2 || strcmp(line + length - 2, " 0") != 0);
}

static void tidy(char *line)
{
    text_unify_blanks(line);
    text_repair(line, strlen(line));
    for (; *line; line++)
        if ((unsigned char)*line < ' ')
            *line = ' ';
}

/* A prompt with no newline, or the end of a cut line, may come before a heading. */
static bool read_headings(struct metric_cutter *cutter, char *heading)
{
    while (heading) {
        char *rest = heading + strlen(HEADING);
        heading = strstr(rest, HEADING);
        if (heading)
            *heading = '\0';
        if (!end_block(cutter))
            return false;
        begin_block(cutter, &rest);
        if (cutter->state == IN_BLOCK && !read_run_together(cutter, rest))
            return false;
    }
    return true;
}

static bool read_line(struct metric_cutter *cutter, char *line, bool ended)
{
    tidy(line);
    char *heading = strstr(line, HEADING);
    if (heading) {
        if (cutter->state == IN_BLOCK && heading > line + strspn(line, " ") && !strstr(line, "==>"))
            feed_damage(cutter->load, cutter->line, "the element here is cut off");
        return read_headings(cutter, heading);
    }
    if (!line[strspn(line, " ")]) {
        if (cutter->state == IN_BLOCK && cutter->yielded)
            cutter->state = AFTER_BLANK;
        return true;
    }
    if (!ended && (cutter->state == IN_BLOCK ? may_be_cut(line) && !strstr(line, "more messages")
                                             : strncmp(line, HEADING, strlen(line)) == 0)) {
        feed_damage(cutter->load, cutter->line, "the last line is cut off");
        cutter->state = IN_DEBRIS;
        return true;
    }
    return read_element(cutter, line, strlen(line));
}

bool metric_text_read(struct feed_load *load, publication_taker *take, void *context)
{
    struct element *elements = calloc(ELEMENT_LIMIT, sizeof *elements);
    struct metric_cutter cutter = {load, take, context, .line = 1, .elements = elements};
    bool sound = elements || notify_no_memory(load->input.notifier);
    bool ended = true;

    cutter.block.elements = elements;
    for (char *line; sound && (line = text_input_line(&load->input, &ended)); cutter.line += ended)
        sound = read_line(&cutter, line, ended);
    sound = sound && end_block(&cutter);
    free(elements);
    return sound;
}
