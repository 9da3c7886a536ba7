/* The replies to DISPLAY QUEUE in a listing. */
#include "smfread/feeds/definition.h"
#include "smfread/feeds/listing.h"
#include "smfread/feeds/reply.h"

#include <string.h>

struct queue_reply {
    struct definition definition; /* it has no name where the reply is not about a queue */
    bool contradictory;           /* an attribute has two values */
};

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
        if (message_is(id, replies[i].id))
            return true;
    }
    return false;
}

static bool answers_a_command(const char *message)
{
    const char *type = NULL;

    return shows_queue(message, &type) || message_is(message, "CSQN205") ||
           message_is(message, "AMQ8");
}

bool is_listing(const char *text)
{
    return listing_has(text, answers_a_command);
}

static enum attribute attribute_in_reply(const char *keyword)
{
    if (strcmp(keyword, "TYPE") == 0)
        return ATTRIBUTE_TYPE;
    return strcmp(keyword, "QUEUE") == 0 ? ATTRIBUTE_NAME : attribute_named(keyword);
}

static bool is_attribute(const char *keyword)
{
    return attribute_in_reply(keyword) != ATTRIBUTES;
}

static void take_item(void *context, const char *keyword, const char *value)
{
    struct queue_reply *reply = context;
    enum attribute attribute = attribute_in_reply(keyword);
    const char **said = reply->definition.attributes;

    if (attribute != ATTRIBUTES && !said[attribute])
        said[attribute] = value;
    else if (attribute != ATTRIBUTES && attribute != ATTRIBUTE_TYPE)
        reply->contradictory |= strcmp(said[attribute], value) != 0;
}

static bool name_sender(const struct definitions *definitions, const struct listed_message *message,
                        struct definition *definition)
{
    struct message_sender sender = message_sender(message);

    definition->attributes[ATTRIBUTE_QMGR] = sender.qmgr;
    return sender.qmgr || strcmp(sender.addressed_prefix, message->prefix) == 0 ||
           text_input_tell(definitions->file->input, message->line, "MQC0516E",
                           "replies come from two queue managers, with the prefixes '%s' and "
                           "'%s'; add the output of DISPLAY QMGR from each, or split the file",
                           sender.addressed_prefix, message->prefix);
}

static bool take_message(void *context, const struct listed_message *message)
{
    static const struct reply_form form = {is_attribute, take_item};
    struct definitions *definitions = context;
    struct queue_reply reply = {.definition = {.line = message->line, .action = DEFINITION_UPDATE}};
    const char **said = reply.definition.attributes;
    const char *implied_type = NULL;

    if (!shows_queue(message->text, &implied_type) || message_shows_qmgr(message->text))
        return true;
    bool whole = reply_read(message->text, &form, &reply);
    /* Cluster queues and status replies have other types. */
    if (said[ATTRIBUTE_TYPE] && !queue_type_named(said[ATTRIBUTE_TYPE]))
        return true;
    if (!whole || (reply.contradictory && said[ATTRIBUTE_NAME]))
        return text_input_tell(definitions->file->input, message->line, "MQC0515E",
                               "the reply that starts here %s; save the output again",
                               whole ? "gives an attribute two values" : "is cut short");
    if (!said[ATTRIBUTE_TYPE])
        said[ATTRIBUTE_TYPE] = implied_type;
    return !said[ATTRIBUTE_NAME] || (name_sender(definitions, message, &reply.definition) &&
                                     definitions_add(definitions, &reply.definition));
}

bool read_listing(struct definitions *definitions)
{
    return listing_read(definitions->file, take_message, definitions);
}
