/* From a formula's text to its steps, by recursive descent. */
#include "smfread/store/rollup/formula.h"

#include "common/vector.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    FAILED = -1,
    TIGHTEST = 3
};

struct compiler {
    struct formulas *formulas;
    struct field_reader *reader;
    struct formula *formula;
    int measure;
    const char *at;
};

/* A sign comes before any other that it starts with. */
static const struct {
    const char *sign;
    int level;
    enum operation operation;
} operators[] = {{"<=", 0, IS_AT_MOST}, {">=", 0, IS_AT_LEAST}, {"<", 0, IS_LESS},
                 {">", 0, IS_MORE},     {"=", 0, IS_EQUAL},     {"&", 1, BITS_OF_BOTH},
                 {"+", 2, ADD},         {"-", 2, SUBTRACT},     {"*", 3, MULTIPLY},
                 {"/", 3, DIVIDE}};

static const struct {
    const char *name;
    int fewest_operands;
    int most_operands;
    enum operation operation;
} functions[] = {{"min", 2, 2, LESSER},
                 {"max", 2, 2, GREATER},
                 {"if", 2, 3, CHOICE},
                 {"puts_from", 1, 1, PUTS_FROM},
                 {"bytes_from", 1, 1, BYTES_FROM}};

static bool take(struct compiler *compiler, const char *sign)
{
    compiler->at += strspn(compiler->at, " ");
    if (strncmp(compiler->at, sign, strlen(sign)) != 0)
        return false;
    compiler->at += strlen(sign);
    return true;
}

/* Each of these returns the place of its result, or FAILED. */
static int compile_level(struct compiler *compiler, int level);

static int constant(struct compiler *compiler, double number)
{
    struct formulas *formulas = compiler->formulas;
    size_t i = 0;

    while (i < formulas->constant_count && formulas->constants[i] != number &&
           !(isnan(number) && isnan(formulas->constants[i])))
        i++;
    if (i == CONSTANT_LIMIT)
        return FAILED;
    formulas->constants[i] = number;
    formulas->constant_count += i == formulas->constant_count;
    compiler->formula->rounds |= number > floor(number);
    return FIRST_CONSTANT_NUMBER + (int)i;
}

static int add_step(struct compiler *compiler, enum operation operation, int a, int b, int c)
{
    struct formulas *formulas = compiler->formulas;

    if (a == FAILED || b == FAILED || c == FAILED || formulas->step_count == STEP_LIMIT)
        return FAILED;
    compiler->formula->rounds |= operation == DIVIDE || operation == MULTIPLY;
    formulas->steps[formulas->step_count] =
        (struct formula_step){(uint16_t)operation,
                              {(uint16_t)a, (uint16_t)b, (uint16_t)c},
                              (uint16_t)formulas->term_count,
                              (uint16_t)formulas->term_count};
    return FIRST_STEP_NUMBER + (int)formulas->step_count++;
}

/* What is added to the latest step, if that is a sum, becomes one more of its terms. */
static int add_operator(struct compiler *compiler, enum operation operation, int left, int right)
{
    struct formulas *formulas = compiler->formulas;
    int step = left - FIRST_STEP_NUMBER;

    if (operation != ADD || right == FAILED || step < 0 ||
        (size_t)step + 1 != formulas->step_count || formulas->steps[step].operation != ADD ||
        formulas->term_count == TERM_LIMIT)
        return add_step(compiler, operation, left, right, right);
    formulas->terms[formulas->term_count++] = (uint16_t)right;
    formulas->steps[step].end_term++;
    return left;
}

static int compile_call(struct compiler *compiler, const char *name)
{
    int nothing = constant(compiler, NAN);
    int operands[] = {nothing, nothing, nothing};
    int count = 0;

    do
        operands[count++] = compile_level(compiler, 0);
    while (count < (int)COUNT_OF(operands) && take(compiler, ","));
    if (strstr(name, "_from") && (compiler->formulas->sizes.least < 0 ||
                                  compiler->formulas->sizes.least >= compiler->measure))
        return FAILED;
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (strcmp(name, functions[i].name) == 0 && count >= functions[i].fewest_operands &&
            count <= functions[i].most_operands && take(compiler, ")"))
            return add_step(compiler, functions[i].operation, operands[0], operands[1],
                            operands[2]);
    return FAILED;
}

static int use_field(const struct compiler *compiler, const char *name, const size_t *subscripts,
                     size_t count)
{
    int field = field_reader_add(compiler->reader, name, subscripts, count);

    if (field < 0)
        return FAILED;
    enum field_kind kind = compiler->reader->fields[field].field->kind;
    return kind == FIELD_TEXT || kind == FIELD_BYTES ? FAILED : field;
}

static int compile_field(struct compiler *compiler, const char *name)
{
    size_t subscripts[ARRAY_DIMENSIONS];
    size_t count = 0;

    while (count < ARRAY_DIMENSIONS && take(compiler, count ? "," : "[")) {
        char *end = NULL;
        subscripts[count++] = strtoul(compiler->at, &end, 10);
        compiler->at = end;
        if (take(compiler, "]"))
            return use_field(compiler, name, subscripts, count);
    }
    return count ? FAILED : use_field(compiler, name, NULL, 0);
}

static int compile_name(struct compiler *compiler)
{
    enum measure_subject subject = compiler->formulas->subject;
    bool is_of_queues = subject == TASK_SUBJECT && take(compiler, "queues.");
    char name[2 * FIELD_NAME_SIZE];
    size_t length = 0;

    while ((isalnum((unsigned char)*compiler->at) || *compiler->at == '_') &&
           length < sizeof name - 1)
        name[length++] = *compiler->at++;
    name[length] = '\0';
    if (isupper((unsigned char)*name))
        return is_of_queues ? FAILED : compile_field(compiler, name);
    if (take(compiler, "("))
        return compile_call(compiler, name);
    int index = measure_find(is_of_queues ? QUEUE_SUBJECT : subject, name);
    if (index < 0)
        return FAILED;
    if (is_of_queues)
        return is_extreme(&measure_tables[QUEUE_SUBJECT].measures[index])
                   ? FAILED
                   : FIRST_QUEUE_NUMBER + index;
    return index < compiler->measure ? FIRST_MEASURE_NUMBER + index : FAILED;
}

static int compile_operand(struct compiler *compiler)
{
    if (take(compiler, "(")) {
        int result = compile_level(compiler, 0);
        return take(compiler, ")") ? result : FAILED;
    }
    if (!isdigit((unsigned char)*compiler->at))
        return compile_name(compiler);
    char *end = NULL;
    double number = strtod(compiler->at, &end);
    compiler->at = end;
    return constant(compiler, number);
}

static int compile_level(struct compiler *compiler, int level)
{
    if (level > TIGHTEST)
        return compile_operand(compiler);

    int left = compile_level(compiler, level + 1);
    for (size_t i = 0; left != FAILED && i < COUNT_OF(operators);) {
        if (operators[i].level == level && take(compiler, operators[i].sign)) {
            int right = compile_level(compiler, level + 1);
            left = add_operator(compiler, operators[i].operation, left, right);
            i = 0;
        } else {
            i++;
        }
    }
    return left;
}

/* Makes the measure due whenever a number from which `place` is worked out is not 0. */
static void note_inputs(struct formulas *formulas, int measure, int place)
{
    if (place < FIRST_CONSTANT_NUMBER)
        measure_set_add(&formulas->made_due_by[place], measure);
    if (place >= FIRST_MEASURE_NUMBER && place < FIRST_QUEUE_NUMBER &&
        measure_set_has(&formulas->copies, place - FIRST_MEASURE_NUMBER))
        note_inputs(formulas, measure, formulas->formulas[place - FIRST_MEASURE_NUMBER].result);
    if (place < FIRST_STEP_NUMBER)
        return;
    const struct formula_step *step = &formulas->steps[place - FIRST_STEP_NUMBER];
    if (step->operation == PUTS_FROM || step->operation == BYTES_FROM)
        note_inputs(formulas, measure, FIRST_MEASURE_NUMBER + formulas->sizes.bytes);
    for (size_t i = 0; i < COUNT_OF(step->operands); i++)
        note_inputs(formulas, measure, step->operands[i]);
    for (size_t term = step->first_term; term < step->end_term; term++)
        note_inputs(formulas, measure, formulas->terms[term]);
}

/*
 * Finds which inputs make a measure worth working out, by running its formula with every field at
 * 0. If the formula is if(c, a) and c is then false, only the inputs of c count.
 */
static void find_when_due(struct formulas *formulas, const struct field_reader *reader, int measure)
{
    const struct field_values zeros = {0};
    int place = formulas->formulas[measure].result;
    struct formula_work work;

    formulas_begin(formulas, reader, &zeros, &work);
    work.due = (struct measure_set){0};
    measure_set_add(&work.due, measure);
    formulas_run(&work, measure + 1);
    if (formulas->subject == INTERVAL_SUBJECT || work_measures(&work)[measure] > 0 ||
        isnan(formulas->nothing[measure]) != isnan(work_measures(&work)[measure]))
        measure_set_add(&formulas->always_due, measure);
    if (place >= FIRST_STEP_NUMBER) {
        const struct formula_step *last = &formulas->steps[place - FIRST_STEP_NUMBER];
        bool has_no_else = last->operands[2] >= FIRST_CONSTANT_NUMBER &&
                           last->operands[2] < FIRST_STEP_NUMBER &&
                           isnan(work.numbers[last->operands[2]]);
        if (last->operation == CHOICE && has_no_else && !(work.numbers[last->operands[0]] > 0))
            place = last->operands[0];
    }
    note_inputs(formulas, measure, place);
}

bool formulas_compile(struct formulas *formulas, enum measure_subject subject,
                      struct field_reader *reader, const struct notifier *notifier)
{
    const struct measure_table *table = &measure_tables[subject];

    *formulas = (struct formulas){
        .subject = subject,
        .sizes = {measure_find(subject, "puts"), measure_find(subject, "put_bytes"),
                  measure_find(subject, "min_put_bytes"), measure_find(subject, "max_put_bytes")}};
    for (int i = 0; i < table->count; i++) {
        const struct measure *measure = &table->measures[i];
        formulas->nothing[i] = subject == INTERVAL_SUBJECT || is_extreme(measure) ? NAN : 0;
        if (strncmp(measure->formula, "from ", strlen("from ")) == 0)
            continue;
        struct formula *formula = &formulas->formulas[i];
        struct compiler compiler = {formulas, reader, formula, i, measure->formula};
        formula->first_step = (uint16_t)formulas->step_count;
        int result = compile_level(&compiler, 0);
        if (result == FAILED || *compiler.at) {
            notify(notifier, "MQC0408S",
                   "this build cannot work out the %s measure %s, at \"%.*s\"; mend its formula, "
                   "or restore the field to its copybook",
                   table->subject, measure->name, (int)(compiler.at - measure->formula) + 1,
                   measure->formula);
            return false;
        }
        formula->result = (uint16_t)result;
        formula->end_step = (uint16_t)formulas->step_count;
        find_when_due(formulas, reader, i);
        if (result < FIRST_MEASURE_NUMBER)
            measure_set_add(&formulas->copies, i);
    }
    return true;
}
