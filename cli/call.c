#include "cli/call.h"

#include "cli/commands.h"
#include "cli/quantity.h"
#include "cli/wildcards.h"
#include "common/pattern.h"
#include "common/platform/files.h"
#include "common/platform/process.h"
#include "common/suggestion.h"

#include <ctype.h>
#include <getopt.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    OPERAND = 1,               /* what getopt_long gives for one */
    FIRST_LONG_OPTION = 0x100, /* above any letter */
};

/* What an option means is settled once the command is known, wherever that stands. */
struct typed_option {
    const char *name;
    char *value;
};

static bool add_word(const struct call *call, struct vector *words, const char *word)
{
    return vector_append(words, &word) || notify_no_memory(call->notifier);
}

/* OPTION_COUNT where none of those commands has it. */
static enum option_id find_option(const char *name, unsigned flags)
{
    enum option_id id = 0;

    while (id < OPTION_COUNT &&
           !(option_specs[id].commands & flags && strcmp(option_specs[id].name, name) == 0))
        id++;
    return id;
}

static unsigned commands_called(const struct call *call)
{
    return call->command ? call->command->flag : ~0U;
}

static bool refuse_option(const struct call *call, const char *word)
{
    char name[SUGGESTION_WORD_LIMIT + 1];
    struct suggestion suggestion = {.typed = name};
    const char *start = word + strspn(word, "-");

    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    enum option_id same = find_option(name, ~0U);
    if (same != OPTION_COUNT && start == word + 2) {
        notify(call->notifier, "MQC0104S", "--%s %s%s", name,
               option_specs[same].value ? "needs a value: " : "takes no value",
               option_specs[same].value ? option_specs[same].value : "");
        return false;
    }
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (option_specs[id].commands & commands_called(call))
            suggestion_offer(&suggestion, option_specs[id].name);
    notify(call->notifier, "MQC0102S", "there is no option %s%s; 'mqcap %s --help' lists them",
           word, suggestion_question(&suggestion, "--"),
           call->command ? call->command->name : "COMMAND");
    return false;
}

/* An abbreviation is refused: a later release's option could change what it means. */
static bool is_spelled_out(const char *word, const char *name)
{
    return strcmp(word, "-h") == 0 || (word[1] == '-' && strcspn(word + 2, "=") == strlen(name));
}

/* Only operands that are files: a pattern such as --queue PAY.* must stay as it is. */
static bool add_operand(struct call *call, const char *word)
{
    const unsigned takes_files = FOR_RUN | FOR_LOAD | FOR_INSPECT | FOR_MERGE;
    size_t next = call->expanded.count;

    if (shell_expands_wildcards() || !(call->command->flag & takes_files))
        return add_word(call, &call->operands, word);
    bool sound = wildcards_expand(word, &call->expanded) || notify_no_memory(call->notifier);
    while (sound && next < call->expanded.count)
        sound = add_word(call, &call->operands, word_at(&call->expanded, next++));
    return sound;
}

static bool take_operand(struct call *call, const char *word)
{
    if (call->command)
        return add_operand(call, word);
    if (strcasecmp(word, "help") == 0)
        return add_word(call, &call->values[OPTION_HELP], "");
    if (strcasecmp(word, "version") == 0)
        return add_word(call, &call->values[OPTION_VERSION], "");
    call->command = command_find(word, call->notifier);
    return call->command != NULL;
}

static bool take_option(const struct call *call, const char *word, int found, struct vector *typed)
{
    if (found == 'h')
        found = FIRST_LONG_OPTION + OPTION_HELP;
    if (found < FIRST_LONG_OPTION)
        return refuse_option(call, word);

    const struct option_spec *spec = &option_specs[found - FIRST_LONG_OPTION];
    if (!is_spelled_out(word, spec->name) ||
        (spec->value && (!*optarg || strncmp(optarg, "--", 2) == 0)))
        return refuse_option(call, word);
    struct typed_option *option = vector_push(typed);
    if (!option)
        return notify_no_memory(call->notifier);
    *option = (struct typed_option){spec->name, spec->value ? optarg : NULL};
    return true;
}

static bool read_words(struct call *call, int argc, char **argv, struct vector *typed)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    bool good = true;

    for (int id = 0; id < OPTION_COUNT; id++)
        table[id] = (struct option){option_specs[id].name,
                                    option_specs[id].value ? required_argument : no_argument, NULL,
                                    FIRST_LONG_OPTION + id};
    opterr = 0;
    while (good && optind < argc) {
        const char *word = argv[optind];
        int found = getopt_long(argc, argv, "-h", table, NULL);
        if (found == -1)
            break;
        good = found == OPERAND ? take_operand(call, word) : take_option(call, word, found, typed);
    }
    while (good && optind < argc)
        good = take_operand(call, argv[optind++]);
    return good;
}

static bool refuse_misplaced(const struct call *call, const char *name)
{
    char takers[80] = "";
    struct suggestion suggestion = {.typed = name};

    for (const struct command *command = commands; command->name; command++)
        if (find_option(name, command->flag) != OPTION_COUNT)
            snprintf(takers + strlen(takers), sizeof takers - strlen(takers), "%s%s",
                     takers[0] ? ", " : "", command->name);
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (option_specs[id].commands & call->command->flag)
            suggestion_offer(&suggestion, option_specs[id].name);
    notify(call->notifier, "MQC0103S", "%s does not take --%s%s; these commands do: %s",
           call->command->name, name, suggestion_question(&suggestion, "--"), takers);
    return false;
}

static bool keep_list(struct call *call, enum option_id id, char *list)
{
    char *rest = NULL;

    if (!list[strspn(list, ", ")])
        return add_word(call, &call->values[id], list);
    for (char *item = strtok_r(list, ", ", &rest); item; item = strtok_r(NULL, ", ", &rest))
        if (!add_word(call, &call->values[id], item))
            return false;
    return true;
}

static bool has_choices(enum option_id id)
{
    return option_specs[id].value && strchr(option_specs[id].value, '|');
}

static bool keep_option(struct call *call, const struct typed_option *option)
{
    enum option_id id = find_option(option->name, commands_called(call));

    if (id == OPTION_COUNT)
        return refuse_misplaced(call, option->name);
    if (!option->value)
        return add_word(call, &call->values[id], "");
    for (char *at = option->value; has_choices(id) && *at; at++)
        *at = (char)tolower((unsigned char)*at);
    if (option_specs[id].repetition == LISTED)
        return keep_list(call, id, option->value);
    if (option_specs[id].repetition == ONCE && call_has(call, id) &&
        strcmp(call_value(call, id), option->value) != 0) {
        notify(call->notifier, "MQC0105S", "--%s is given twice, as %s and as %s; give it once",
               option->name, call_value(call, id), option->value);
        return false;
    }
    return add_word(call, &call->values[id], option->value);
}

/* Offers each choice that is passed over to the suggestion. */
static int find_choice(const char *choices, struct suggestion *suggestion)
{
    char choice[SUGGESTION_WORD_LIMIT + 1];

    for (int place = 0; *choices; place++) {
        size_t length = strcspn(choices, "|");
        snprintf(choice, sizeof choice, "%.*s", (int)length, choices);
        if (strcmp(choice, suggestion->typed) == 0)
            return place;
        suggestion_offer(suggestion, choice);
        choices += length + (choices[length] == '|');
    }
    return -1;
}

static bool check_choice(const struct call *call, enum option_id id)
{
    const char *choices = option_specs[id].value;
    struct suggestion suggestion = {.typed = call_value(call, id)};
    char why[MESSAGE_LIMIT];

    if (!call_has(call, id) || !has_choices(id) || find_choice(choices, &suggestion) >= 0)
        return true;
    snprintf(why, sizeof why, "write one of %s%s", choices, suggestion_question(&suggestion, ""));
    return call_refuse_value(call, id, why);
}

/* Refuses an --out that looks like a file or is "-", as other programs would take it. */
static bool check_folder(const struct call *call, enum option_id id)
{
    static const char *const file_names[] = {"-",      "*.csv",  "*.json", "*.jsonl",
                                             "*.html", "*.xlsx", "*.gz"};

    return !call_has(call, id) || file_exists(call_value(call, id)) ||
           !pattern_any_matches(file_names, COUNT_OF(file_names), call_value(call, id)) ||
           call_refuse_value(
               call, id,
               "it names a folder, not a file; 'mqcap report' and 'mqcap export' "
               "write to standard output without it. End a folder of this name with /");
}

/* Refuses --from 2024-03-01 08:30 without quotes: 08:30 would be taken for the name of a dump. */
static bool check_times_are_quoted(const struct call *call)
{
    enum option_id id = call_has(call, OPTION_FROM) ? OPTION_FROM : OPTION_TO;

    for (size_t i = 0; call_has(call, id) && i < call->operands.count; i++) {
        const char *word = word_at(&call->operands, i);
        if (strchr(word, ':') && !word[strspn(word, "0123456789:")] && !file_exists(word)) {
            notify(call->notifier, "MQC0106S",
                   "%s stands by itself; quote a date with its time, as in --%s '2024-03-01 %s'",
                   word, option_specs[id].name, word);
            return false;
        }
    }
    return true;
}

static bool check_values(struct call *call)
{
    int64_t wait_seconds = 0;

    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (!check_choice(call, id))
            return false;
    if (!check_folder(call, OPTION_OUT) || !check_folder(call, OPTION_RUN_OUT) ||
        !check_times_are_quoted(call))
        return false;
    if (strcmp(call_value(call, OPTION_DB), "-") == 0)
        return call_refuse_value(call, OPTION_DB, "a database must be a file");
    const char *why = parse_duration(call_value(call, OPTION_WAIT), DURATION_WAIT, &wait_seconds);
    call->wait_seconds = (int)wait_seconds;
    return !why || call_refuse_value(call, OPTION_WAIT, why);
}

bool call_parse(struct call *call, int argc, char **argv, struct console *console)
{
    struct vector typed = VECTOR_OF(struct typed_option);

    *call = (struct call){.operands = VECTOR_OF(const char *),
                          .expanded = VECTOR_OF(char *),
                          .console = console,
                          .notifier = &console->notifier};
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        call->values[id] = VECTOR_OF(const char *);
    bool good = read_words(call, argc, argv, &typed);
    for (size_t i = 0; good && i < typed.count; i++)
        good = keep_option(call, vector_at(&typed, i));
    vector_free(&typed);
    return good && check_values(call);
}

void call_free(struct call *call)
{
    for (size_t i = 0; i < call->expanded.count; i++)
        sqlite3_free(*(char **)vector_at(&call->expanded, i));
    vector_free(&call->expanded);
    vector_free(&call->operands);
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        vector_free(&call->values[id]);
}

const char *call_value(const struct call *call, enum option_id option)
{
    return call_has(call, option) ? word_at(&call->values[option], 0)
                                  : option_specs[option].fallback;
}

int call_choice(const struct call *call, enum option_id option)
{
    struct suggestion suggestion = {.typed = call_value(call, option)};

    return suggestion.typed ? find_choice(option_specs[option].value, &suggestion) : -1;
}

bool call_lacks(const struct call *call, enum option_id option, const char *why)
{
    if (call_has(call, option))
        notify(call->notifier, "MQC0107S", "--%s has no effect %s", option_specs[option].name, why);
    return !call_has(call, option);
}

bool call_only_lists(const struct call *call, const char *remedy)
{
    char why[MESSAGE_LIMIT];

    snprintf(why, sizeof why,
             "on the list that %s gives when nothing is named; %s, or give --out DIR",
             call->command->name, remedy);
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (id != OPTION_DB && id != OPTION_REPORTS && id != OPTION_WAIT && id != OPTION_QUIET &&
            !call_lacks(call, id, why))
            return false;
    return true;
}

bool call_refuse_value(const struct call *call, enum option_id option, const char *why)
{
    notify(call->notifier, "MQC0106S", "--%s %s: %s", option_specs[option].name,
           call_value(call, option), why);
    return false;
}
