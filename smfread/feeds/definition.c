#include "smfread/feeds/definition.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    PATTERN_LIMIT = 2000,
    DEFINITION_LIMIT = 1000000,
};

struct synonym {
    const char *word;
    const char *meaning;
};

static const struct synonym types[] = {
    {"qlocal", "local"},    {"ql", "local"},       {"local", "local"},  {"qmodel", "model"},
    {"qm", "model"},        {"model", "model"},    {"qalias", "alias"}, {"qa", "alias"},
    {"alias", "alias"},     {"qremote", "remote"}, {"qr", "remote"},    {"remote", "remote"},
    {"deleted", "deleted"}, {NULL, NULL},
};

static const struct synonym dispositions[] = {
    {"qmgr", "qmgr"},     {"queue manager", "qmgr"}, {"private", "qmgr"}, {"copy", "copy"},
    {"shared", "shared"}, {"group", "group"},        {NULL, NULL},
};

static const struct synonym usages[] = {
    {"normal", "normal"},
    {"xmitq", "xmitq"},
    {"transmission", "xmitq"},
    {NULL, NULL},
};

/* The parameters of both statements. */
enum {
    AT_NAME = 1,
    AT_QMGR,
    AT_DISPOSITION,
    AT_FILE,
    AT_TYPE,
    AT_MAXDEPTH,
    AT_STRUCTURE,
    AT_USAGE,
    AT_TARGET,
    AT_WHOLE,
    AT_SOURCE,
    AT_LINE,
    AT_ROW,
    AT_LIKE,
    AT_STREAM_QUEUE,
    AT_STORAGE_CLASS,
};

/* In MQSC no QSGDISP means QMGR; a file with none may also amend any queue of an earlier file. */
static const char find_sql[] =
    "SELECT rowid, file = ?4, type IS 'deleted', maxdepth, line FROM given_queue_definition "
    "WHERE name = ?1 AND qmgr = ?2 AND (disposition = ?3 OR '' IN (disposition, ?3) "
    "AND ('qmgr' IN (disposition, ?3) OR file <> ?4)) ORDER BY disposition IN (?3, 'qmgr') DESC";

/* What is not said comes from the queue named by LIKE, then from the row that this one amends. */
static const char put_sql[] =
    "REPLACE INTO given_queue_definition (rowid, name, qmgr, disposition, file, type, maxdepth, "
    "structure, usage, target, stream_queue, storage_class, whole, source, line) "
    "SELECT ?13, ?1, ?2, coalesce(nullif(?3, ''), old.disposition, ''), ?4, "
    "coalesce(?5, old.type), coalesce(?6, twin.maxdepth, old.maxdepth), "
    "coalesce(?7, twin.structure, old.structure), coalesce(?8, twin.usage, old.usage), "
    "coalesce(?9, twin.target, old.target), "
    "coalesce(?15, twin.stream_queue, old.stream_queue), "
    "coalesce(upper(?16), twin.storage_class, old.storage_class), "
    "?10 OR coalesce(old.whole, 0), ?11, ?12 "
    "FROM (SELECT 1) LEFT JOIN given_queue_definition AS old ON old.rowid = ?13 "
    "AND old.type IS NOT 'deleted' AND NOT (?10 AND (old.file = ?4 OR old.type IS NOT NULL)) "
    "LEFT JOIN given_queue_definition AS twin ON twin.name = ?14 AND twin.qmgr = ?2 LIMIT 1";

static const char *meaning_of(const struct synonym *synonyms, const char *word)
{
    while (synonyms->word && strcasecmp(synonyms->word, word) != 0)
        synonyms++;
    return synonyms->meaning;
}

const char *queue_type_named(const char *word)
{
    return meaning_of(types, word);
}

enum attribute attribute_named(const char *keyword)
{
    static const struct {
        const char *keyword;
        enum attribute attribute;
    } keywords[] = {
        {"QSGDISP", ATTRIBUTE_DISPOSITION},  {"MAXDEPTH", ATTRIBUTE_MAXDEPTH},
        {"CFSTRUCT", ATTRIBUTE_STRUCTURE},   {"USAGE", ATTRIBUTE_USAGE},
        {"TARGET", ATTRIBUTE_TARGET},        {"TARGQ", ATTRIBUTE_TARGET},
        {"TARGTYPE", ATTRIBUTE_TARGET_TYPE}, {"LIKE", ATTRIBUTE_LIKE},
        {"STREAMQ", ATTRIBUTE_STREAM_QUEUE}, {"STGCLASS", ATTRIBUTE_STORAGE_CLASS},
    };

    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strcasecmp(keywords[i].keyword, keyword) == 0)
            return keywords[i].attribute;
    return ATTRIBUTES;
}

bool definitions_open(struct definitions *definitions, const struct site_file *file)
{
    *definitions = (struct definitions){.file = file};
    definitions->find = sql_prepare(file->memory, find_sql);
    definitions->put = definitions->find ? sql_prepare(file->memory, put_sql) : NULL;
    return definitions->put != NULL;
}

void definitions_close(struct definitions *definitions)
{
    sqlite3_finalize(definitions->find);
    sqlite3_finalize(definitions->put);
}

static bool refuse_value(const struct definitions *definitions, const struct definition *definition,
                         enum attribute attribute, const char *wanted)
{
    return text_input_tell(definitions->file->input, definition->line, "MQC0511E",
                           "'%.60s' is not %s; correct it", definition->attributes[attribute],
                           wanted);
}

static bool is_maxdepth(const char *text)
{
    size_t digits = strspn(text, "0123456789");

    return digits > 0 && !text[digits] && strtod(text, NULL) <= MAXDEPTH_LIMIT;
}

static bool check_values(const struct definitions *definitions, const struct definition *definition)
{
    const char *const *said = definition->attributes;
    bool (*is_name)(const char *) =
        definition->action == DEFINITION_ROW ? is_mq_pattern : is_mq_name;

    if (!is_name(said[ATTRIBUTE_NAME]))
        return refuse_value(definitions, definition, ATTRIBUTE_NAME,
                            "a queue's name, of 1 to 48 letters, digits and . / _ %");
    if (said[ATTRIBUTE_QMGR] && !is_mq_pattern(said[ATTRIBUTE_QMGR]))
        return refuse_value(definitions, definition, ATTRIBUTE_QMGR, "a queue manager's name");
    if (said[ATTRIBUTE_MAXDEPTH] && !is_maxdepth(said[ATTRIBUTE_MAXDEPTH]))
        return refuse_value(definitions, definition, ATTRIBUTE_MAXDEPTH,
                            "a MAXDEPTH, from 0 to 999999999");
    if (said[ATTRIBUTE_TYPE] && !meaning_of(types, said[ATTRIBUTE_TYPE]))
        return refuse_value(definitions, definition, ATTRIBUTE_TYPE,
                            "a queue type: local, model, alias or remote");
    if (said[ATTRIBUTE_DISPOSITION] && !meaning_of(dispositions, said[ATTRIBUTE_DISPOSITION]))
        return refuse_value(definitions, definition, ATTRIBUTE_DISPOSITION,
                            "a disposition: qmgr, copy, shared or group");
    if (said[ATTRIBUTE_USAGE] && !meaning_of(usages, said[ATTRIBUTE_USAGE]))
        return refuse_value(definitions, definition, ATTRIBUTE_USAGE, "a usage: normal or xmitq");
    if (said[ATTRIBUTE_STREAM_QUEUE] && *said[ATTRIBUTE_STREAM_QUEUE] &&
        !is_mq_name(said[ATTRIBUTE_STREAM_QUEUE]))
        return refuse_value(definitions, definition, ATTRIBUTE_STREAM_QUEUE,
                            "the name of one queue, as STREAMQ needs");
    return true;
}

static void bind_text(sqlite3_stmt *statement, int at, const char *text)
{
    sqlite3_bind_text(statement, at, text, -1, SQLITE_STATIC);
}

static void bind_word(sqlite3_stmt *statement, int at, const struct synonym *synonyms,
                      const char *word)
{
    bind_text(statement, at, word ? meaning_of(synonyms, word) : NULL);
}

static void bind_key(sqlite3_stmt *statement, const struct site_file *file, const char *const *said)
{
    const char *disposition = said[ATTRIBUTE_DISPOSITION];

    sqlite3_clear_bindings(statement);
    bind_text(statement, AT_NAME, said[ATTRIBUTE_NAME]);
    bind_text(statement, AT_QMGR, said[ATTRIBUTE_QMGR] ? said[ATTRIBUTE_QMGR] : file->qmgr);
    bind_text(statement, AT_DISPOSITION, disposition ? meaning_of(dispositions, disposition) : "");
    sqlite3_bind_int64(statement, AT_FILE, file->number);
}

/* What was given before for the same queue. */
struct earlier {
    int64_t row; /* 0 where there is none */
    bool same_file;
    bool deleted;
    int64_t maxdepth;
    int64_t line;
};

static bool find_earlier(const struct definitions *definitions, const struct definition *definition,
                         struct earlier *earlier)
{
    sqlite3_stmt *find = definitions->find;

    bind_key(find, definitions->file, definition->attributes);
    int status = sqlite3_step(find);
    if (status == SQLITE_ROW)
        *earlier = (struct earlier){
            sqlite3_column_int64(find, 0), sqlite3_column_int(find, 1), sqlite3_column_int(find, 2),
            sqlite3_column_type(find, 3) == SQLITE_NULL ? MAXDEPTH_UNSAID
                                                        : sqlite3_column_int64(find, 3),
            sqlite3_column_int64(find, 4)};
    bool done =
        status == SQLITE_ROW || status == SQLITE_DONE || sql_failed(definitions->file->memory);
    sqlite3_reset(find);
    return done;
}

/* DEFINE copies what it leaves out from a default queue, which counts only if it was given too. */
static const char *queue_copied(const struct definition *definition)
{
    const char *const *said = definition->attributes;
    const char *type = said[ATTRIBUTE_TYPE] ? meaning_of(types, said[ATTRIBUTE_TYPE]) : "";

    if (said[ATTRIBUTE_LIKE] || definition->action < DEFINITION_CREATE)
        return said[ATTRIBUTE_LIKE];
    if (strcmp(type, "local") == 0)
        return "SYSTEM.DEFAULT.LOCAL.QUEUE";
    return strcmp(type, "model") == 0 ? "SYSTEM.DEFAULT.MODEL.QUEUE" : NULL;
}

static bool put(const struct definitions *definitions, const struct definition *definition,
                const struct earlier *earlier)
{
    const char *const *said = definition->attributes;
    sqlite3_stmt *put = definitions->put;
    bool to_topic =
        said[ATTRIBUTE_TARGET_TYPE] && !strcasecmp(said[ATTRIBUTE_TARGET_TYPE], "TOPIC");

    bind_key(put, definitions->file, said);
    bind_word(put, AT_TYPE, types, said[ATTRIBUTE_TYPE]);
    bind_text(put, AT_MAXDEPTH, said[ATTRIBUTE_MAXDEPTH]);
    bind_text(put, AT_STRUCTURE, said[ATTRIBUTE_STRUCTURE]);
    bind_word(put, AT_USAGE, usages, said[ATTRIBUTE_USAGE]);
    bind_text(put, AT_TARGET, to_topic ? "" : said[ATTRIBUTE_TARGET]);
    bind_text(put, AT_STREAM_QUEUE, said[ATTRIBUTE_STREAM_QUEUE]);
    bind_text(put, AT_STORAGE_CLASS, said[ATTRIBUTE_STORAGE_CLASS]);
    sqlite3_bind_int(put, AT_WHOLE, definition->action == DEFINITION_REPLACE || earlier->deleted);
    bind_text(put, AT_SOURCE, definitions->file->input->name);
    sqlite3_bind_int64(put, AT_LINE, definition->line);
    if (earlier->row)
        sqlite3_bind_int64(put, AT_ROW, earlier->row);
    bind_text(put, AT_LIKE, queue_copied(definition));
    return sql_finish(definitions->file->memory, put);
}

static bool count(struct definitions *definitions, const struct definition *definition)
{
    definitions->patterns += strchr(definition->attributes[ATTRIBUTE_NAME], '*') != NULL;
    return (++definitions->count <= DEFINITION_LIMIT && definitions->patterns <= PATTERN_LIMIT) ||
           text_input_tell(definitions->file->input, definition->line, "MQC0503E",
                           "the file passes the limit of %d definitions, or of %d with * in the "
                           "name; split it, or use wider patterns",
                           DEFINITION_LIMIT, PATTERN_LIMIT);
}

bool definitions_add(struct definitions *definitions, const struct definition *definition)
{
    const char *maxdepth = definition->attributes[ATTRIBUTE_MAXDEPTH];
    struct earlier earlier = {.maxdepth = MAXDEPTH_UNSAID};

    if (!check_values(definitions, definition) || !count(definitions, definition) ||
        !find_earlier(definitions, definition, &earlier))
        return false;
    if (!earlier.same_file || earlier.deleted)
        return put(definitions, definition, &earlier);
    if (definition->action == DEFINITION_ROW && maxdepth && earlier.maxdepth != MAXDEPTH_UNSAID)
        return earlier.maxdepth == strtoll(maxdepth, NULL, 10) ||
               text_input_tell(definitions->file->input, definition->line, "MQC0512E",
                               "%s has MAXDEPTH %s here and %lld in line %lld; remove one row, "
                               "or tell them apart in a qmgr column",
                               definition->attributes[ATTRIBUTE_NAME], maxdepth,
                               (long long)earlier.maxdepth, (long long)earlier.line);
    return definition->action == DEFINITION_CREATE || put(definitions, definition, &earlier);
}
