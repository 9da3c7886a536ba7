#include "smfread/feeds/listing.h"

#include "smfread/feeds/reply.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    JOB_ID_SIZE = 9,
    SENDER_LIMIT = 256,
};

struct sender {
    char prefix[PREFIX_SIZE];
    char qmgr[MQ_NAME_SIZE];
};

struct listing {
    /* NULL in the first of two passes, which only finds out who has which prefix. */
    bool (*take)(void *context, const struct listed_message *message);
    void *context;
    const struct notifier *notifier;
    struct sender addressed; /* to whom the commands went; either part may be unknown yet */
    struct sender senders[SENDER_LIMIT];
    size_t sender_count;
    char job_id[JOB_ID_SIZE]; /* of the job that started last */
    char job_qmgr[MQ_NAME_SIZE];
};

bool message_is(const char *message, const char *id)
{
    return strncmp(message, id, strlen(id)) == 0;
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

/* Channels have a QMNAME too. */
bool message_shows_qmgr(const char *message)
{
    return message_is(message, "CSQM409") || message_is(message, "AMQ8408") ||
           (message_is(message, "CSQM201") && strstr(message, "DISPLAY QMGR"));
}

bool listing_has(const char *text, bool (*is_wanted)(const char *message))
{
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        size_t offset = id_offset(text, length);
        if (offset < length && text[strspn(text, " ")] != '*' && is_wanted(text + offset))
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

    if (!is_mq_name(qmgr) || (sender && !listing->take))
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

struct message_sender message_sender(const struct listed_message *message)
{
    struct listing *listing = message->listing;
    const struct sender *sender = sender_with(listing, message->prefix);

    if (is_addressed(listing, message->prefix) && *listing->addressed.qmgr)
        sender = &listing->addressed;
    return (struct message_sender){sender ? sender->qmgr : NULL, listing->addressed.prefix};
}

static bool is_qmname(const char *keyword)
{
    return strcmp(keyword, "QMNAME") == 0;
}

static void take_qmname(void *context, const char *keyword, const char *value)
{
    const struct listed_message *message = context;

    if (is_qmname(keyword))
        learn_sender(message->listing, message->prefix, value);
}

static bool learn_from_display(struct listed_message *message)
{
    static const struct reply_form form = {is_qmname, take_qmname};
    char *copy = strdup(message->text);

    if (!copy)
        return notify_no_memory(message->listing->notifier);
    reply_read(copy, &form, message);
    free(copy);
    return true;
}

static bool read_message(struct listed_message *message)
{
    struct listing *listing = message->listing;
    const char *text = message->text;

    copy_prefix(text, message->prefix);
    if (message_is(text, "CSQU055") || message_is(text, "CSQN121"))
        address_last_word(listing, text, false);
    if (message_is(text, "CSQN137")) /* accepted for CMDSCOPE: other members reply next */
        is_addressed(listing, message->prefix);
    return (!message_shows_qmgr(text) || learn_from_display(message)) &&
           (!listing->take || listing->take(listing->context, message));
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

/* A queue manager's jobs are its name with MSTR or CHIN, and their first message has its prefix. */
static void learn_from_job(struct listing *listing, char *line, size_t length, size_t offset)
{
    char text[80];
    char job[JOB_ID_SIZE] = "";

    if (line_has(line, length, "$HASP373 ")) {
        snprintf(text, sizeof text, "%.*s", (int)length, line);
        sscanf(text + 1, "%*s %8s $HASP373 %8s", listing->job_id, job);
        int name = (int)strlen(job) - 4;
        bool is_mq = name > 0 && (!strcmp(job + name, "MSTR") || !strcmp(job + name, "CHIN"));
        snprintf(listing->job_qmgr, MQ_NAME_SIZE, "%.*s", is_mq ? name : 0, job);
    } else if ((message_is(line + offset, "CSQY000") || message_is(line + offset, "CSQX000")) &&
               line_has(line, offset, listing->job_id)) {
        copy_prefix(line + offset, text);
        learn_sender(listing, text, listing->job_qmgr);
    }
}

static bool read_pass(struct listing *listing, char *text)
{
    struct listed_message open = {0};
    int64_t number = 1;

    listing->addressed = (struct sender){"", ""};
    listing->job_qmgr[0] = '\0';
    for (size_t length; *text; text += length + (text[length] != '\0'), number++) {
        length = strcspn(text, "\n");
        size_t offset = id_offset(text, length);
        bool greets = line_has(text, length, "Starting MQSC for queue manager ");
        if (offset < length && message_is(text + offset, "CSQU000")) {
            memset(text, ' ', length); /* a page heading, which may fall inside a reply */
            continue;
        }
        if (open.text && (offset < length || greets || ends_reply(text, length))) {
            text[-1] = '\0';
            if (!read_message(&open))
                return false;
            open.text = NULL;
        }
        learn_from_job(listing, text, length, offset);
        if (greets)
            address_last_word(listing, text, true);
        if (offset < length)
            open = (struct listed_message){listing, text + offset, number, ""};
    }
    return !open.text || read_message(&open);
}

bool listing_read(const struct site_file *file,
                  bool (*take)(void *context, const struct listed_message *message), void *context)
{
    struct listing listing = {.context = context, .notifier = file->input->notifier};
    char *copy = strdup(file->text);

    if (!copy)
        return notify_no_memory(listing.notifier);
    bool learnt = read_pass(&listing, copy);
    free(copy);
    listing.take = take;
    return learnt && read_pass(&listing, file->text);
}
