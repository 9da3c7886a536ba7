/*
 * What DISPLAY printed: in CSQUTIL's SYSPRINT, on the console or in runmqsc. A reply runs from its
 * message id to the next id or echoed command. Echoed commands are not read: they may have failed.
 */
#include "smfread/feeds/reply.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    ID_LENGTH = 7, /* without the severity, which old releases of runmqsc leave out */
    PREFIX_SIZE = 9,
    SENDER_LIMIT = 256,
};

/* A queue manager's command prefix, which need not be like its name. */
struct sender {
    char prefix[PREFIX_SIZE];
    char qmgr[MQ_NAME_SIZE];
};

struct listing {
    struct definitions *definitions;
    bool learning; /* the first of two passes, which only finds out who has which prefix */
    struct sender addressed; /* to whom the commands went; either part may be unknown yet */
    struct sender senders[SENDER_LIMIT];
    size_t sender_count;
};

struct message {
    char *id;
    int64_t line;
};

static bool is_id(const char *at, const char *id)
{
    return strncmp(at, id, ID_LENGTH) == 0;
}

/* Where the line has a message id before any parenthesis; a time or a job id may precede it. */
static size_t id_offset(const char *line, size_t length)
{
    for (size_t i = 0; i < length && line[i] != '('; i++) {
        const char *at = line + i;
        if ((strncmp(at, "CSQ", 3) == 0 && isalnum((unsigned char)at[3]) &&
             strspn(at + 4, "0123456789") == 3 && isupper((unsigned char)at[7]) &&
             !isalnum((unsigned char)at[8])) ||
            (strncmp(at, "AMQ", 3) == 0 && strspn(at + 3, "0123456789") == 4 &&
             (at[7] == ':' || (at[7] && at[8] == ':'))))
            return i;
    }
    return length;
}

/* Whether the id is that of a reply which may describe a queue. `*type` is what it implies. */
static bool shows_queue(const char *id, const char **type)
{
    static const struct {
        const char *id;
        const char *type;
    } replies[] = {{"CSQM401", "local"},  {"CSQM402", "model"}, {"CSQM403", "alias"},
                   {"CSQM406", "remote"}, {"CSQM201", NULL},    {"AMQ8409", NULL}};

    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        *type = replies[i].type;
        if (is_id(id, replies[i].id))
            return true;
    }
    return false;
}

/* Channels have a QMNAME too. */
static bool shows_qmgr(const char *id)
{
    return is_id(id, "CSQM409") || is_id(id, "AMQ8408") ||
           (is_id(id, "CSQM201") && strstr(id, "DISPLAY QMGR"));
}

bool is_listing(const char *text)
{
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        size_t offset = id_offset(text, length);
        const char *type = NULL;
        if (offset < length && text[strspn(text, " ")] != '*' &&
            (shows_queue(text + offset, &type) || is_id(text + offset, "CSQN205") ||
             strncmp(text + offset, "AMQ8", 4) == 0))
            return true;
    }
    return false;
}

/* The word after the id, unless that is already an item or a module's name. */
static void copy_prefix(const char *id, char prefix[PREFIX_SIZE])
{
    const char *word = id + strcspn(id, " \n");
    word += strspn(word, " ");
    size_t length = strcspn(word, " \n(");
    bool is_module = length == PREFIX_SIZE - 1 && strncmp(word, "CSQ", 3) == 0;

    if (id[0] != 'C' || word[length] == '(' || length >= PREFIX_SIZE || is_module)
        length = 0;
    memcpy(prefix, word, length);
    prefix[length] = '\0';
}

static struct sender *sender_with(struct listing *listing, const char *prefix)
{
    for (size_t i = 0; i < listing->sender_count; i++)
        if (strcmp(listing->senders[i].prefix, prefix) == 0)
            return &listing->senders[i];
    return NULL;
}

static void learn_sender(struct listing *listing, const char *prefix, const char *qmgr)
{
    struct sender *sender = sender_with(listing, prefix);

    if (!is_mq_name(qmgr) || (sender && listing->learning))
        return;
    if (!sender && listing->sender_count < SENDER_LIMIT)
        sender = &listing->senders[listing->sender_count++];
    if (sender) {
        snprintf(sender->prefix, PREFIX_SIZE, "%s", prefix);
        snprintf(sender->qmgr, MQ_NAME_SIZE, "%s", qmgr);
    }
}

/* Takes the name that ends the line, as in "Target queue manager is CSQ1". */
static void address_last_word(struct listing *listing, const char *line, bool has_full_stop)
{
    size_t end = strcspn(line, "\n");

    while (end > 0 && isspace((unsigned char)line[end - 1]))
        end--;
    end -= has_full_stop && end > 0 && line[end - 1] == '.';
    size_t start = end;
    while (start > 0 && line[start - 1] != ' ')
        start--;
    listing->addressed = (struct sender){"", ""};
    if (end - start < MQ_NAME_SIZE)
        memcpy(listing->addressed.qmgr, line + start, end - start);
    if (!is_mq_name(listing->addressed.qmgr))
        listing->addressed.qmgr[0] = '\0';
}

/* The first prefix seen is that of the queue manager addressed. */
static bool is_addressed(struct listing *listing, const char *prefix)
{
    if (!*listing->addressed.prefix)
        snprintf(listing->addressed.prefix, PREFIX_SIZE, "%s", prefix);
    return strcmp(listing->addressed.prefix, prefix) == 0;
}

static bool name_sender(struct listing *listing, const char *prefix, struct definition *definition)
{
    const struct sender *sender = sender_with(listing, prefix);
    bool addressed = is_addressed(listing, prefix);

    if (addressed && *listing->addressed.qmgr)
        sender = &listing->addressed;
    definition->attributes[ATTRIBUTE_QMGR] = sender ? sender->qmgr : NULL;
    return sender || addressed ||
           text_input_tell(listing->definitions->file->input, definition->line, "MQC0516E",
                           "replies come from two queue managers, with the prefixes '%s' and "
                           "'%s'; add the output of DISPLAY QMGR from each, or split the file",
                           listing->addressed.prefix, prefix);
}

static bool read_message(struct listing *listing, struct message message)
{
    const char *implied_type = NULL;
    bool of_queue = shows_queue(message.id, &implied_type);
    char prefix[PREFIX_SIZE];

    copy_prefix(message.id, prefix);
    if (is_id(message.id, "CSQU055") || is_id(message.id, "CSQN121"))
        address_last_word(listing, message.id, false);
    if (is_id(message.id, "CSQN137")) /* accepted for CMDSCOPE: other members reply next */
        is_addressed(listing, prefix);
    bool of_qmgr = shows_qmgr(message.id);
    if (!of_queue && !of_qmgr)
        return true;

    struct reply reply = reply_read(message.id);
    const char **said = reply.definition.attributes;
    if (of_qmgr && reply.qmgr)
        learn_sender(listing, prefix, reply.qmgr);
    /* Cluster queues and status replies have other types. */
    if (listing->learning || of_qmgr ||
        (said[ATTRIBUTE_TYPE] && !queue_type_named(said[ATTRIBUTE_TYPE])))
        return true;
    if (reply.cut_off || (reply.contradictory && said[ATTRIBUTE_NAME]))
        return text_input_tell(listing->definitions->file->input, message.line, "MQC0515E",
                               "the reply that starts here %s; save the output again",
                               reply.cut_off ? "is cut short" : "gives an attribute two values");
    if (!said[ATTRIBUTE_TYPE])
        said[ATTRIBUTE_TYPE] = implied_type;
    reply.definition.line = message.line;
    return !said[ATTRIBUTE_NAME] || (name_sender(listing, prefix, &reply.definition) &&
                                     definitions_add(listing->definitions, &reply.definition));
}

static bool line_has(char *line, size_t length, const char *part)
{
    char kept = line[length];

    line[length] = '\0';
    bool found = strstr(line, part) != NULL;
    line[length] = kept;
    return found;
}

/* runmqsc's echo ("2 : DEFINE ..."), or the last line of a console reply. */
static bool ends_reply(char *line, size_t length)
{
    const char *number = line + strspn(line, " \t");
    size_t digits = strspn(number, "0123456789");

    return (digits > 0 && strncmp(number + digits, " :", 2) == 0) ||
           (!memchr(line, '(', length) && line_has(line, length, " DETAILS") &&
            line_has(line, length, "END "));
}

static bool read_pass(struct listing *listing, char *text)
{
    struct message open = {NULL, 0};
    int64_t number = 1;

    listing->addressed = (struct sender){"", ""};
    for (size_t length; *text; text += length + (text[length] != '\0'), number++) {
        length = strcspn(text, "\n");
        size_t offset = id_offset(text, length);
        bool greets = line_has(text, length, "Starting MQSC for queue manager ");
        if (offset < length && is_id(text + offset, "CSQU000")) {
            memset(text, ' ', length); /* a page heading, which may fall inside a reply */
            continue;
        }
        if (offset == length && !greets && !ends_reply(text, length))
            continue;
        if (open.id) {
            text[-1] = '\0';
            if (!read_message(listing, open))
                return false;
        }
        if (greets)
            address_last_word(listing, text, true);
        open = (struct message){offset < length ? text + offset : NULL, number};
    }
    return !open.id || read_message(listing, open);
}

bool read_listing(struct definitions *definitions)
{
    struct listing listing = {.definitions = definitions, .learning = true};
    char *copy = strdup(definitions->file->text);

    if (!copy)
        return notify_no_memory(definitions->file->input->notifier);
    read_pass(&listing, copy);
    free(copy);
    listing.learning = false;
    return read_pass(&listing, definitions->file->text);
}
