#include "smfread/feeds/element.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define KNOWN(text)                                                                                \
    {                                                                                              \
        text, sizeof(text) - 1                                                                     \
    }

enum {
    OBJECT_WIDTH = MQ_NAME_SIZE - 1,
    APPLICATION_NAME_LIMIT = 28,
};

static const struct {
    const char *text;
    size_t length;
} known[ELEMENT_UNKNOWN] = {
    [Q_OPENS] = KNOWN("MQOPEN count"),
    [Q_CLOSES] = KNOWN("MQCLOSE count"),
    [Q_INQUIRES] = KNOWN("MQINQ count"),
    [Q_SETS] = KNOWN("MQSET count"),
    [Q_PUTS] = KNOWN("MQPUT/MQPUT1 count"),
    [Q_PUT_BYTES] = KNOWN("MQPUT byte count"),
    [Q_OTHER_PUTS] = KNOWN("MQPUT non-persistent message count"),
    [Q_PERSISTENT_PUTS] = KNOWN("MQPUT persistent message count"),
    [Q_OTHER_PUT1S] = KNOWN("MQPUT1 non-persistent message count"),
    [Q_PERSISTENT_PUT1S] = KNOWN("MQPUT1 persistent message count"),
    [Q_OTHER_PUT_BYTES] = KNOWN("non-persistent byte count"),
    [Q_PERSISTENT_PUT_BYTES] = KNOWN("persistent byte count"),
    [Q_AVOIDED_PUTS] = KNOWN("queue avoided puts"),
    [Q_AVOIDED_BYTES] = KNOWN("queue avoided bytes"),
    [Q_CONTENTION] = KNOWN("lock contention"),
    [Q_ROLLED_BACK_PUTS] = KNOWN("rolled back MQPUT count"),
    [Q_ALL_GETS] = KNOWN("MQGET count"),
    [Q_GET_BYTES] = KNOWN("MQGET byte count"),
    [Q_OTHER_GETS] = KNOWN("destructive MQGET non-persistent message count"),
    [Q_PERSISTENT_GETS] = KNOWN("destructive MQGET persistent message count"),
    [Q_OTHER_GET_BYTES] = KNOWN("destructive MQGET non-persistent byte count"),
    [Q_PERSISTENT_GET_BYTES] = KNOWN("destructive MQGET persistent byte count"),
    [Q_OTHER_BROWSES] = KNOWN("MQGET browse non-persistent message count"),
    [Q_PERSISTENT_BROWSES] = KNOWN("MQGET browse persistent message count"),
    [Q_OTHER_BROWSE_BYTES] = KNOWN("MQGET browse non-persistent byte count"),
    [Q_PERSISTENT_BROWSE_BYTES] = KNOWN("MQGET browse persistent byte count"),
    [Q_FAILED_GETS] = KNOWN("destructive MQGET fails"),
    [Q_EMPTY_GETS] = KNOWN("destructive MQGET fails with MQRC_NO_MSG_AVAILABLE"),
    [Q_TRUNCATED_GETS] = KNOWN("destructive MQGET fails with MQRC_TRUNCATED_MSG_FAILED"),
    [Q_FAILED_BROWSES] = KNOWN("MQGET browse fails"),
    [Q_EMPTY_BROWSES] = KNOWN("MQGET browse fails with MQRC_NO_MSG_AVAILABLE"),
    [Q_TRUNCATED_BROWSES] = KNOWN("MQGET browse fails with MQRC_TRUNCATED_MSG_FAILED"),
    [Q_ROLLED_BACK_GETS] = KNOWN("rolled back MQGET count"),
    [Q_EXPIRED] = KNOWN("messages expired"),
    [Q_PURGES] = KNOWN("queue purged count"),
    [Q_WAIT] = KNOWN("average queue time"),
    [Q_DEPTH] = KNOWN("Queue depth"),
    [APP_INSTANCES] = KNOWN("Instance count"),
    [APP_MOVABLE] = KNOWN("Movable instance count"),
    [APP_SHORTFALL] = KNOWN("Instance shortfall count"),
    [APP_STARTED] = KNOWN("Instances started"),
    [APP_MOVES_BEGUN] = KNOWN("Initiated outbound instance moves"),
    [APP_MOVES] = KNOWN("Completed outbound instance moves"),
    [APP_ENDED_MOVING] = KNOWN("Instances ended during reconnect"),
    [APP_ENDED] = KNOWN("Instances ended"),
};

static void copy_text(char *to, const char *from, size_t length)
{
    memmove(to, from, length);
    to[length] = '\0';
}

static char *last_word(char *line)
{
    char *blank = strrchr(line, ' ');

    return blank ? blank + 1 : line;
}

/* Drops the last word and the blanks before it, and returns the word that is then last. */
static char *drop_word(char *line, char *word)
{
    while (word > line && word[-1] == ' ')
        word--;
    *word = '\0';
    return last_word(line);
}

static bool read_number(const char *word, struct element *element)
{
    static const char *const units[] = {"%", "KB", "MB", "GB"};
    const char *digits = word + (*word == '-');
    size_t whole = strspn(digits, DIGITS);
    size_t fraction = digits[whole] == '.' ? strspn(digits + whole + 1, DIGITS) : 0;
    const char *end = digits + whole + (fraction ? fraction + 1 : 0);

    if (!whole || (whole > 1 && *digits == '0') || end - word >= VALUE_SIZE)
        return false;
    copy_text(element->value, word, (size_t)(end - word));
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (strcmp(end, units[i]) == 0) {
            element->unit = units[i];
            return true;
        }
    }
    return !*end;
}

/* Takes the value off the end of the line. The printed rate is rounded, so it is not kept. */
static bool cut_value(char *line, struct element *element)
{
    char *word = last_word(line);
    size_t length = strlen(word);

    element->unit = strcasecmp(word, "uSec") == 0 ? "microseconds" : NULL;
    if (element->unit || strncmp(word, "0x", 2) == 0 ||
        (length > 4 && strcmp(word + length - 4, "/sec") == 0))
        word = drop_word(line, word);
    if (*word == '<' && strlen(word) < VALUE_SIZE && !strpbrk(word, "\"\\"))
        copy_text(element->value, word, strlen(word));
    else if (!read_number(word, element))
        return false;
    drop_word(line, word);
    return *line != '\0';
}

/* The longest known description that ends the text, after a blank or at its start. */
static enum element_id known_ending(const char *text, size_t length)
{
    enum element_id best = ELEMENT_UNKNOWN;

    for (enum element_id id = 0; id < ELEMENT_UNKNOWN; id++) {
        if (known[id].length > length)
            continue;
        const char *start = text + length - known[id].length;
        if ((start == text || start[-1] == ' ') && strcasecmp(start, known[id].text) == 0 &&
            (best == ELEMENT_UNKNOWN || known[id].length > known[best].length))
            best = id;
    }
    return best;
}

static void describe(struct element *element, const char *text)
{
    size_t length = strlen(text);
    enum element_id id = known_ending(text, length);

    element->id = id != ELEMENT_UNKNOWN && known[id].length == length ? id : ELEMENT_UNKNOWN;
    copy_text(element->description, element->id == ELEMENT_UNKNOWN ? text : known[id].text, length);
}

/* How much of the label is the object. A name of 48 characters may touch its description. */
static size_t object_length(const char *label)
{
    size_t first_word = strcspn(label, " ");
    const char *padding = strstr(label, "  ");
    size_t length = strlen(label);

    if (first_word >= OBJECT_WIDTH - 1 && length > OBJECT_WIDTH)
        return first_word < OBJECT_WIDTH ? first_word : OBJECT_WIDTH;
    if (padding && padding - label <= OBJECT_WIDTH)
        return (size_t)(padding - label);

    /*
     * The padding has shrunk to one blank, as in pasted text. The object is what stands before a
     * known description, except in STATMQI's "Failed MQOPEN count" and the like.
     */
    enum element_id id = known_ending(label, length);
    if (id == ELEMENT_UNKNOWN || known[id].length == length)
        return 0;
    length -= known[id].length + 1;
    if (id >= APP_INSTANCES)
        return length <= APPLICATION_NAME_LIMIT ? length : 0;
    return length == first_word && strncmp(label, "Failed ", length + 1) != 0 ? length : 0;
}

bool element_read(char *line, struct element *element)
{
    if (strstr(line, "reason code") || !cut_value(line, element) || strlen(line) >= LABEL_SIZE)
        return false;
    size_t length = object_length(line);
    copy_text(element->object, line, length);
    describe(element, line + length + strspn(line + length, " "));
    /* A log line may end in a number too. */
    return isalpha((unsigned char)element->description[0]) &&
           !strpbrk(element->description, ":=[\"\\") &&
           (element->id != ELEMENT_UNKNOWN || !strchr(element->object, ':'));
}

bool element_is_named_in(const char *line)
{
    for (enum element_id id = 0; id < ELEMENT_UNKNOWN; id++)
        if (strstr(line, known[id].text))
            return !strchr(line, ':'); /* which marks a log line */
    return false;
}

bool element_claim(struct element *element, const char *object)
{
    size_t length = strlen(object);

    if (strncmp(element->description, object, length) != 0 || element->description[length] != ' ')
        return false;
    copy_text(element->object, object, length);
    describe(element, element->description + length + 1);
    return true;
}

enum element_id element_type(enum element_id id)
{
    static const enum element_id firsts[] = {ELEMENT_UNKNOWN, APP_INSTANCES, Q_EXPIRED, Q_ALL_GETS,
                                             Q_PUTS,          Q_INQUIRES,    Q_OPENS};
    size_t i = 0;

    while (firsts[i] > id)
        i++;
    return firsts[i];
}

const char *element_class(const struct element *element)
{
    static const struct {
        const char *part;
        const char *class;
    } hints[] = {{"CPU ", "CPU"},      {"RAM ", "CPU"},          {"Log ", "DISK"},
                 {" FDC ", "DISK"},    {"file system", "DISK"},  {"count", "STATMQI"},
                 {"total", "STATMQI"}, {"water mark", "STATMQI"}};

    if (element->id >= APP_INSTANCES && element->id != ELEMENT_UNKNOWN)
        return "STATAPP";
    /* STATMQI shares the descriptions of opens, closes, inquiries and sets. */
    if (element->id != ELEMENT_UNKNOWN && (*element->object || element->id >= Q_PUTS))
        return "STATQ";
    for (size_t i = 0; !*element->object && i < COUNT_OF(hints); i++)
        if (strstr(element->description, hints[i].part))
            return hints[i].class;
    return "";
}
