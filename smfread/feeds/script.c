/* MQSC scripts: CSQINP2 members, and what MAKEDEF and dmpmqcfg write. */
#include "smfread/feeds/definition.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t,"
#define QMGR_BANNER "Queue manager name:"

enum {
    CARD_WIDTH = 80,
    SEQUENCE_WIDTH = 8,
    WORD_SIZE = 16,
};

struct script {
    struct definitions *definitions;
    const char *qmgr; /* from dmpmqcfg's banner */
    int64_t line;     /* where the command began */
};

/* A keyword, with the text between its parentheses if it has them. */
struct parameter {
    char keyword[WORD_SIZE];
    char *value;
};

static bool is_one_of(const char *word, size_t length, const char *words)
{
    for (size_t size; (size = strcspn(words, " ")) > 0; words += size + (words[size] != '\0'))
        if (size == length && strncasecmp(word, words, length) == 0)
            return true;
    return false;
}

static bool is_word(const char *word, const char *words)
{
    return is_one_of(word, strlen(word), words);
}

bool is_script(const char *text)
{
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line != '\0') {
        line += strspn(line, " \t");
        if (is_one_of(line, strcspn(line, " \t\n+"), "DEFINE DEF ALTER ALT DELETE"))
            return true;
    }
    return false;
}

static void trim_end(char *line)
{
    size_t length = strlen(line);

    while (length > 0 && isspace((unsigned char)line[length - 1]))
        line[--length] = '\0';
}

static bool continues(const char *line, size_t length)
{
    while (length > 0 && line[length - 1] == ' ')
        length--;
    return length > 0 && (line[length - 1] == '+' || line[length - 1] == '-');
}

/*
 * On z/OS columns 73 to 80 do not count; elsewhere they do. They are cut where they cannot be
 * MQSC: a full sequence number, or a bare word after a continuation mark.
 */
static void drop_sequence_number(char *line)
{
    size_t length = strlen(line);
    size_t characters = 0;

    for (size_t i = 0; i < length; i++)
        characters += ((unsigned char)line[i] & 0xC0) != 0x80;
    if (length <= CARD_WIDTH - SEQUENCE_WIDTH || characters > CARD_WIDTH)
        return;
    char *field = line + (length >= CARD_WIDTH ? length : CARD_WIDTH) - SEQUENCE_WIDTH;
    if (strpbrk(field, "()'+-;"))
        return;
    if ((length >= CARD_WIDTH && strspn(line + length - 4, "0123456789") == 4) ||
        continues(line, (size_t)(field - line))) {
        *field = '\0';
        trim_end(line);
    }
}

static bool refuse(const struct script *script, const char *cause, const char *word)
{
    return text_input_tell(script->definitions->file->input, script->line, "MQC0514E", cause, word);
}

/* From after the opening parenthesis. Unquoted text folds to upper case. NULL where not closed. */
static char *cut_value(char **at)
{
    char *value = *at;
    char *out = value;
    bool quoted = false;
    int depth = 0;

    for (char *in = value; *in; in++) {
        if (*in == '\'' && quoted && in[1] == '\'') {
            *out++ = *in++;
        } else if (*in == '\'') {
            quoted = !quoted;
        } else if (quoted) {
            *out++ = *in;
        } else if (*in == ')' && depth-- == 0) {
            *out = '\0';
            *at = in + 1;
            return text_trim(value);
        } else {
            depth += *in == '(';
            *out++ = (char)toupper((unsigned char)*in);
        }
    }
    return NULL;
}

static bool cut_parameter(const struct script *script, char **at, struct parameter *parameter)
{
    size_t length = strcspn(*at, BLANKS "(;");

    snprintf(parameter->keyword, WORD_SIZE, "%.*s", length < WORD_SIZE ? (int)length : WORD_SIZE,
             *at);
    parameter->value = NULL;
    *at += length;
    *at += strspn(*at, BLANKS);
    if (**at != '(')
        return true;
    ++*at;
    parameter->value = cut_value(at);
    *at += strspn(*at, BLANKS);
    return parameter->value ||
           refuse(script,
                  "in the command that starts here, %s( has no closing quote or "
                  "parenthesis; look for a missing + or -",
                  parameter->keyword);
}

static void apply_parameter(const struct parameter *parameter, bool is_define,
                            struct definition *definition)
{
    const char **said = definition->attributes;
    const char *keyword = parameter->keyword;
    enum attribute attribute = attribute_named(keyword);

    if (attribute != ATTRIBUTES) {
        said[attribute] = parameter->value ? parameter->value : "";
    } else if (!parameter->value) {
        if (is_define && is_word(keyword, "REPLACE REP"))
            definition->action = DEFINITION_REPLACE;
    } else if (toupper((unsigned char)keyword[0]) == 'Q' && queue_type_named(keyword)) {
        said[ATTRIBUTE_TYPE] = queue_type_named(keyword);
        said[ATTRIBUTE_NAME] = parameter->value;
    } else if (is_word(keyword, "CMDSCOPE") && is_mq_name(parameter->value)) {
        said[ATTRIBUTE_QMGR] = parameter->value;
    }
}

/* MQ refuses these too. Taken as they stand, one queue would get another's limit. */
static bool check_parameter(const struct script *script, const struct parameter *parameter,
                            const struct definition *definition)
{
    enum attribute attribute = attribute_named(parameter->keyword);

    if (!parameter->value && is_word(parameter->keyword, "DEFINE DEF ALTER ALT DELETE DEL"))
        return refuse(script,
                      "the command that starts here runs into the next %s; look for a stray + or "
                      "-, or a lost line end",
                      parameter->keyword);
    return attribute == ATTRIBUTES || attribute == ATTRIBUTE_TYPE ||
           !definition->attributes[attribute] ||
           refuse(script, "the command that starts here gives %s twice; remove one",
                  parameter->keyword);
}

/* Reads one command, up to a semicolon or the end. */
static bool read_command(const struct script *script, char **at)
{
    struct definition definition = {script->line, DEFINITION_UPDATE, {NULL}};
    struct parameter verb;
    struct parameter parameter;

    if (!cut_parameter(script, at, &verb))
        return false;
    bool is_define = is_word(verb.keyword, "DEFINE DEF");
    bool is_delete = is_word(verb.keyword, "DELETE DEL");
    if (!is_define && !is_delete && !is_word(verb.keyword, "ALTER ALT")) {
        *at += strlen(*at);
        return is_word(verb.keyword,
                       "ARCHIVE ARC BACKUP CLEAR COMMAND DISPLAY DIS END EXIT MOVE PING PURGE QUIT "
                       "RECOVER REC REFRESH REF RESET RESOLVE RES RESUME RVERIFY REV SET START STA "
                       "STOP SUSPEND") ||
               refuse(script, "'%s' is not an MQSC command; the line before may lack its + or -",
                      verb.keyword);
    }
    definition.attributes[ATTRIBUTE_QMGR] = script->qmgr;
    if (is_define || is_delete)
        definition.action = is_define ? DEFINITION_CREATE : DEFINITION_REPLACE;
    while (**at && **at != ';') {
        if (!cut_parameter(script, at, &parameter) ||
            !check_parameter(script, &parameter, &definition))
            return false;
        apply_parameter(&parameter, is_define, &definition);
    }
    if (is_delete)
        definition.attributes[ATTRIBUTE_TYPE] = "deleted";
    return !definition.attributes[ATTRIBUTE_NAME] ||
           definitions_add(script->definitions, &definition);
}

static bool read_commands(const struct script *script, char *at)
{
    /* A slash begins the JCL around the commands. */
    while (*(at += strspn(at, BLANKS ";")) && !strchr("*/", *at))
        if (!read_command(script, &at))
            return false;
    return true;
}

static void read_comment(struct script *script, char *line)
{
    char *banner = strstr(line, QMGR_BANNER);
    const char *name = banner ? text_trim(banner + strlen(QMGR_BANNER)) : "";

    if (is_mq_name(name))
        script->qmgr = name;
}

/* Each command's lines are joined in place, over the text already read. */
bool read_script(struct definitions *definitions)
{
    struct script script = {.definitions = definitions};
    char *rest = definitions->file->text;
    char *command = NULL;
    char *end = NULL;
    char mark = '\0';
    int64_t number = 0;

    for (char *line; (line = text_cut_line(&rest));) {
        number++;
        trim_end(line);
        drop_sequence_number(line);
        char *first = line + strspn(line, " \t");
        if (!*first || *line == '*' || (*first == '*' && !command)) {
            if (!command)
                read_comment(&script, line);
            continue;
        }
        if (!command) {
            command = end = line;
            script.line = number;
        }
        const char *part = mark == '+' ? first : line;
        size_t length = strlen(part);
        memmove(end, part, length + 1);
        end += length;
        mark = end[-1];
        if (mark == '+' || mark == '-') {
            end--;
            continue;
        }
        if (!read_commands(&script, command))
            return false;
        command = NULL;
    }
    return !command || refuse(&script, "the file ends inside the command that starts here%s",
                              "; it may have been cut short");
}
