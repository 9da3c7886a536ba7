/* The settings in a job log, and in the replies to DISPLAY. Other messages are passed over. */
#include "smfread/feeds/message_words.h"
#include "smfread/feeds/reply.h"
#include "smfread/feeds/setting.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    QMGR_NAME_LIMIT = 4,
    NUMBER_SIZE = 32,
    OBJECT_SETTINGS = 8, /* more than any one object has */
    SENTENCE_LINES = 3,  /* the most that a short message wraps over */
};

struct reading {
    struct settings *settings;
    const struct listed_message *message;
};

/* The listing's name for the sender, or --source-qmgr, or else the name inside its prefix. */
static const char *sender_of(const struct reading *reading)
{
    const struct site_file *file = reading->settings->file;
    struct message_sender sender = message_sender(reading->message);
    const char *prefix = reading->message->prefix;
    const char *name = prefix + (*prefix && !isalnum((unsigned char)*prefix));

    if (sender.qmgr)
        return sender.qmgr;
    if (strcmp(file->qmgr, "*") != 0 && strcmp(sender.addressed_prefix, prefix) == 0)
        return file->qmgr;
    if (is_mq_name(name) && strlen(name) <= QMGR_NAME_LIMIT)
        return name;
    text_input_tell(file->input, reading->message->line, "MQC0543E",
                    "the file does not say which queue manager has the prefix '%s'; add the "
                    "output of DISPLAY QMGR, or give --source-qmgr",
                    prefix);
    return NULL;
}

static bool add(const struct reading *reading, int64_t line, const char *name, const char *object,
                const char *value)
{
    struct setting setting = {line, sender_of(reading), setting_named(name), object, value};

    return setting.qmgr && settings_add(reading->settings, &setting);
}

static bool add_number(const struct reading *reading, int64_t line, const char *name, double number)
{
    char value[NUMBER_SIZE];

    snprintf(value, sizeof value, "%.15g", number);
    return add(reading, line, name, "", value);
}

static bool is_parameter(const char *name)
{
    const struct setting_rule *rule = setting_named(name);

    return rule && rule->kind == OF_QMGR;
}

static bool tell_unread(const struct reading *reading, int64_t line, const char *what)
{
    return settings_fault(reading->settings, line, "%s cannot be read", what);
}

static bool tell_cut_short(const struct reading *reading)
{
    return settings_fault(reading->settings, reading->message->line,
                          "the reply that starts here is cut short");
}

/* INBUFF=60, OUTBUFF=4000, ... A line that ends with a comma goes on in the next. */
static bool read_pairs(const struct reading *reading, struct message_words *words)
{
    bool goes_on = false;

    do {
        for (size_t i = 0; i < words->count; i++) {
            char *name = words->words[i];
            char *value = strchr(name, '=');
            goes_on = name[strlen(name) - 1] == ',';
            if (!value)
                continue;
            *value++ = '\0';
            value[strcspn(value, ",")] = '\0';
            if (is_parameter(name) && !add(reading, words->line, name, "", value))
                return false;
        }
    } while (goes_on && message_words_next(words));
    return true;
}

/* A name, its initial value, and any that SET gave it. So the last is the one in force. */
static bool read_parameters(const struct reading *reading, struct message_words *words)
{
    while (message_words_next(words)) {
        const char *name = words->words[0];
        if (message_words_start(words, "End of"))
            return true;
        if (!*words->rest) /* the cut may have taken digits off its value */
            break;
        if (is_parameter(name) &&
            !(words->count == 2 || words->count == 3
                  ? add(reading, words->line, name, "", words->words[words->count - 1])
                  : tell_unread(reading, words->line, name)))
            return false;
    }
    return tell_cut_short(reading);
}

/* "Full logs to offload - 0 of 6" counts the logs of every copy that is in use. */
static bool read_log_status(const struct reading *reading, struct message_words *words)
{
    int copies = 0;

    while (message_words_next(words)) {
        const char *last = words->words[words->count - 1];
        if (message_words_start(words, "1") || message_words_start(words, "2"))
            copies += is_digits(message_word(words, 1));
        if (!message_words_start(words, "Full logs to offload"))
            continue;
        if (copies < 1 || copies > 2 || !is_digits(last) ||
            strcasecmp(words->words[words->count - 2], "of") != 0)
            return tell_unread(reading, words->line, "the number of active logs");
        long logs = strtol(last, NULL, 10) / copies;
        return add_number(reading, words->line, "LOGS", (double)logs);
    }
    return tell_cut_short(reading);
}

/* The table of DISPLAY USAGE that has these settings, counted in words from the object's number. */
struct usage_form {
    size_t least_words;
    struct {
        const char *name;
        size_t place;
    } columns[4];
};

static bool read_usage_row(const struct reading *reading, const struct message_words *words,
                           const struct usage_form *form)
{
    size_t first = message_words_start(words, "_");
    const char *object = message_word(words, first);

    /* Words in place of the figures say that the object is offline, suspended or not defined. */
    if ((!first && !is_digits(object)) || isalpha((unsigned char)*message_word(words, first + 1)))
        return true;
    if (words->count < first + form->least_words)
        return tell_unread(reading, words->line, "this row of DISPLAY USAGE");
    for (size_t i = 0; i < COUNT_OF(form->columns) && form->columns[i].name; i++)
        if (!add(reading, words->line, form->columns[i].name, object,
                 words->words[first + form->columns[i].place]))
            return false;
    return true;
}

static bool read_usage(const struct reading *reading, struct message_words *words,
                       const struct usage_form *form)
{
    while (message_words_next(words)) {
        if (message_words_start(words, "End of"))
            return true;
        if (!read_usage_row(reading, words, form))
            return false;
    }
    return tell_cut_short(reading);
}

static bool read_page_sets(const struct reading *reading, struct message_words *words)
{
    static const struct usage_form form = {
        7, {{"BUFFPOOL", 1}, {"PAGES", 2}, {"UNUSED", 3}, {"EXPAND", 6}}};

    return read_usage(reading, words, &form);
}

static bool read_pools(const struct reading *reading, struct message_words *words)
{
    static const struct usage_form form = {6, {{"BUFFERS", 1}, {"PAGECLAS", 4}, {"LOCATION", 5}}};

    return read_usage(reading, words, &form);
}

/* Page set 4 uses buffer pool 3 */
static bool read_page_set_pool(const struct reading *reading, struct message_words *words)
{
    for (size_t i = 1; i + 3 < words->count; i++)
        if (strcasecmp(words->words[i], "uses") == 0)
            return add(reading, words->line, "BUFFPOOL", words->words[i - 1], words->words[i + 3]);
    return tell_unread(reading, words->line, "the page set's pool");
}

static bool read_address(const char *word, const char *key, unsigned long long *address)
{
    const char *digits = word + strlen(key);

    if (strncmp(word, key, strlen(key)) != 0)
        return false;
    size_t length = strspn(digits, "0123456789ABCDEF");
    *address = strtoull(digits, NULL, 16);
    return length == 12 || length == 16;
}

/* The current log's first and last address: STARTRBA=... ENDRBA=... */
static bool read_log_size(const struct reading *reading, struct message_words *words)
{
    unsigned long long start = 0;
    unsigned long long end = 0;
    bool has_start = false;
    int lines = 0;

    do {
        for (size_t i = 0; i < words->count; i++) {
            for (const char *at = words->words[i]; *at; at += strspn(at, ",")) {
                has_start |= read_address(at, "STARTRBA=", &start);
                if (has_start && read_address(at, "ENDRBA=", &end) && end > start)
                    return add_number(reading, words->line, "LOGSIZE",
                                      ((double)(end - start) + 1) / (1 << 20));
                at += strcspn(at, ",");
            }
        }
    } while (++lines < SENTENCE_LINES && message_words_next(words));
    return tell_unread(reading, reading->message->line, "the log's range of addresses");
}

/* The first two sizes are what is used and what is free below the bar, as "24MB" or "24 MB". */
static bool read_initiator_storage(const struct reading *reading, struct message_words *words)
{
    double mib = 0;
    int sizes = 0;
    int lines = 0;

    do {
        for (size_t i = 0; i < words->count; i++) {
            char *unit = NULL;
            long size = strtol(words->words[i], &unit, 10);
            const char *named = *unit ? unit : message_word(words, i + 1);
            if (unit == words->words[i] || !*named || !strchr("MG", *named) || named[1] != 'B')
                continue;
            mib += (double)size * (*named == 'G' ? 1024 : 1);
            if (++sizes == 2)
                return add_number(reading, words->line, "CHINREGION", mib);
        }
    } while (++lines < SENTENCE_LINES && message_words_next(words));
    return tell_unread(reading, reading->message->line, "the channel initiator's storage");
}

/* A reply of KEYWORD(value) items, of which the first says what it is about. */
struct object_reply {
    size_t items;
    bool is_wanted;
    enum setting_kind kind;
    const char *object;
    struct {
        const struct setting_rule *rule;
        const char *value;
    } said[OBJECT_SETTINGS];
    size_t count;
};

static bool find_kind(const char *keyword, enum setting_kind *kind)
{
    *kind = strcmp(keyword, "CFSTATUS") == 0   ? OF_STRUCTURE
            : strcmp(keyword, "STGCLASS") == 0 ? OF_STORAGE_CLASS
                                               : OF_QMGR;
    return *kind != OF_QMGR;
}

static bool matters_in_reply(const char *keyword)
{
    enum setting_kind kind = OF_QMGR;

    return setting_named(keyword) || find_kind(keyword, &kind) || strcmp(keyword, "QSGDISP") == 0;
}

static void take_item(void *context, const char *keyword, const char *value)
{
    struct object_reply *reply = context;
    const struct setting_rule *rule = setting_named(keyword);

    if (reply->items++ == 0 && !reply->is_wanted && find_kind(keyword, &reply->kind)) {
        reply->is_wanted = true;
        reply->object = value;
    }
    /* A group's definition is only the pattern for each member's own copy. */
    if (strcmp(keyword, "QSGDISP") == 0 && strcmp(value, "GROUP") == 0)
        reply->is_wanted = false;
    /* A structure that is not allocated has no size yet. */
    bool is_unset = reply->kind == OF_STRUCTURE && !value[strspn(value, "0")];
    if (rule && rule->kind == reply->kind && !is_unset && reply->count < OBJECT_SETTINGS) {
        reply->said[reply->count].rule = rule;
        reply->said[reply->count++].value = value;
    }
}

static bool read_object(const struct reading *reading)
{
    static const struct reply_form form = {matters_in_reply, take_item};
    const struct listed_message *message = reading->message;
    struct object_reply reply = {.is_wanted = message_shows_qmgr(message->text), .object = ""};
    bool whole = reply_read(message->text, &form, &reply);

    for (size_t i = 0; reply.is_wanted && i < reply.count; i++)
        if (!add(reading, message->line, reply.said[i].rule->name, reply.object,
                 reply.said[i].value))
            return false;
    return whole || !reply.is_wanted || tell_cut_short(reading);
}

static bool take_message(void *context, const struct listed_message *message)
{
    static const struct {
        const char *id; /* or how ids begin */
        bool (*read)(const struct reading *reading, struct message_words *words);
    } forms[] = {
        {"CSQY10", read_pairs},          {"CSQY11", read_pairs},
        {"CSQX07", read_pairs},          {"CSQJ322", read_parameters},
        {"CSQJ370", read_log_status},    {"CSQJ001", read_log_size},
        {"CSQI010", read_page_sets},     {"CSQI065", read_pools},
        {"CSQP007", read_page_set_pool}, {"CSQX004", read_initiator_storage},
    };
    struct reading reading = {context, message};

    if (message_is(message->text, "CSQM201") || message_is(message->text, "CSQM4"))
        return read_object(&reading);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (message_is(message->text, forms[i].id)) {
            struct message_words words = message_words_of(message);
            return forms[i].read(&reading, &words);
        }
    }
    return true;
}

bool read_settings_listing(struct settings *settings)
{
    return listing_read(settings->file, take_message, settings);
}
