#include "smfread/feeds/event_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

enum {
    RECORD_LIMIT = 16 << 20, /* bytes, without blanks */
    LOOK_AHEAD = 256,
    OTHER_TEXT_SIZE = 200,
};

struct event_cutter {
    struct feed_load *load;
    int64_t line;
    char *record;
    size_t length;
    char other[OTHER_TEXT_SIZE]; /* the start of this line's text outside any record */
    size_t other_length;
    bool in_debris; /* damage has been reported, and no record has begun since */
};

enum ending {
    ENDING_CLOSED,
    ENDING_CUT,
    ENDING_TOO_LONG,
};

/* What follows the brace at the input's place, if that is a key. */
static const char *first_key(struct text_input *input)
{
    text_input_fill(input, LOOK_AHEAD);
    const char *key = input->at + 1;
    for (int i = 0; i < LOOK_AHEAD / 2 && isspace((unsigned char)*key); i++)
        key++;
    return *key == '"' ? key + 1 : NULL;
}

/*
 * Whether the key is one that only an event's outermost object starts with. This finds the next
 * event after one that was cut off.
 */
static bool begins_envelope(const char *key)
{
    static const char *const keys[] = {"eventSource\"", "eventType\"", "eventReason\"",
                                       "eventCreation\"", "eventData\""};

    for (size_t i = 0; key && i < COUNT_OF(keys); i++)
        if (strncmp(key, keys[i], strlen(keys[i])) == 0)
            return true;
    return false;
}

struct nesting {
    int64_t depth;
    bool quoted;
    bool escaped;
};

/* Returns the byte to keep, or 0. amqsevt leaves control bytes in strings, which JSON forbids. */
static char follow(struct nesting *nesting, char byte)
{
    bool is_blank = (unsigned char)byte <= ' ';

    if (nesting->quoted) {
        nesting->quoted = nesting->escaped || byte != '"';
        nesting->escaped = !nesting->escaped && byte == '\\';
        return (char)(is_blank ? ' ' : byte);
    }
    nesting->quoted = byte == '"';
    nesting->depth += (byte == '{') - (byte == '}');
    return (char)(is_blank ? '\0' : byte);
}

static enum ending cut_record(struct event_cutter *cutter)
{
    struct text_input *input = &cutter->load->input;
    struct nesting nesting = {0};
    char *record = cutter->record;
    size_t length = 0;

    while (input->at < input->end || text_input_fill(input, 1)) {
        char byte = *input->at;
        if (byte == '{' && length > 0 && begins_envelope(first_key(input)))
            break;
        if (length == RECORD_LIMIT)
            return ENDING_TOO_LONG;
        input->at++;
        cutter->line += byte == '\n';
        record[length] = follow(&nesting, byte);
        length += record[length] != '\0';
        if (nesting.depth == 0) {
            record[length] = '\0';
            cutter->length = length;
            return ENDING_CLOSED;
        }
    }
    return ENDING_CUT;
}

static bool read_record(struct event_cutter *cutter, event_taker *take, void *context)
{
    int64_t line = cutter->line;
    int64_t damaged = cutter->load->damaged;
    enum ending ending = cut_record(cutter);
    bool taken = true;

    if (ending == ENDING_CLOSED) {
        text_repair(cutter->record, cutter->length);
        taken = take(context, cutter->record, cutter->length, line);
    } else {
        feed_damage(cutter->load, line,
                    ending == ENDING_CUT ? "the event that starts here is cut off"
                                         : "the event that starts here is over 16 MiB");
    }
    cutter->in_debris = cutter->load->damaged > damaged;
    return taken;
}

static bool end_other_text(struct event_cutter *cutter)
{
    const char *text = cutter->other;

    if (!cutter->other_length)
        return true;
    cutter->other[cutter->other_length] = '\0';
    cutter->other_length = 0;
    cutter->load->abandoned = strstr(text, "*** Message #") != NULL;
    if (cutter->load->abandoned)
        return text_input_tell(&cutter->load->input, cutter->line, "MQC0525E",
                               "this is amqsevt's text form; run amqsevt with -o json");
    if (!cutter->in_debris && (strstr(text, "\"event") || (*text == '"' && strstr(text, "\":")))) {
        feed_damage(cutter->load, cutter->line, "this is part of an event whose start is missing");
        cutter->in_debris = true;
    }
    if (!cutter->in_debris)
        feed_other_line(cutter->load, cutter->line, text);
    return true;
}

/* The brackets and commas of json_array are no more than blanks here. */
static bool read_other_byte(struct event_cutter *cutter, char byte)
{
    if (byte == '\n') {
        bool sound = end_other_text(cutter);
        cutter->line++;
        return sound;
    }
    if ((cutter->other_length || !strchr(BLANKS "[],\x1A", byte)) &&
        cutter->other_length < OTHER_TEXT_SIZE - 1)
        cutter->other[cutter->other_length++] = byte;
    return true;
}

static bool begins_record(struct event_cutter *cutter)
{
    struct text_input *input = &cutter->load->input;

    if (*input->at != '{')
        return false;
    const char *key = first_key(input);
    bool ends_file = input->drained && !input->at[1 + strspn(input->at + 1, BLANKS)];
    return begins_envelope(key) || (!cutter->other_length && (key || ends_file));
}

bool event_text_read(struct feed_load *load, event_taker *take, void *context)
{
    struct event_cutter cutter = {.load = load, .line = 1, .record = malloc(RECORD_LIMIT + 1)};
    struct text_input *input = &load->input;
    bool sound = cutter.record || notify_no_memory(input->notifier);

    while (sound && (input->at < input->end || text_input_fill(input, 1))) {
        if (begins_record(&cutter))
            sound = end_other_text(&cutter) && read_record(&cutter, take, context);
        else
            sound = read_other_byte(&cutter, *input->at++);
    }
    free(cutter.record);
    return sound && end_other_text(&cutter);
}
