/*
 * The formulas of the table of measures, compiled once and worked out for each section.
 *
 *   PUTN                  a field of the subject's section
 *   CFCOUNT[2,9]          a field in an array; with fewer subscripts, its sum over the entries
 *   puts                  an earlier measure of the same subject
 *   queues.put_us         for a task, a queue measure summed over the record's WQ sections
 *   * /   + -   &   < <= = >= >    from the tightest to the loosest; a comparison gives 1 or 0
 *   min(a, b)  max(a, b)
 *   if(c, a)  if(c, a, b)          a where c is above 0; otherwise b, or nothing
 *   puts_from(n)  bytes_from(n)    the puts of n bytes or more, and their size
 *
 * A result below 0 counts as 0. "Nothing" is 0 in a sum of accounting, and otherwise NULL. A field
 * that the release lacks is 0 in accounting, and nothing in an interval.
 *
 * Most fields of an accounting section are 0. So a formula that gives nothing when all its inputs
 * are 0 is worked out only when one of them is not.
 */
#ifndef SMFREAD_STORE_ROLLUP_FORMULA_H
#define SMFREAD_STORE_ROLLUP_FORMULA_H

#include "common/packed_measures.h"
#include "smfread/store/rollup/field_reader.h"

enum {
    STEP_LIMIT = 320,
    TERM_LIMIT = 320,
    CONSTANT_LIMIT = 96
};

/* What formulas read and write. An operand is a place in `numbers`. */
enum {
    FIRST_MEASURE_NUMBER = READ_FIELD_LIMIT,
    FIRST_QUEUE_NUMBER = FIRST_MEASURE_NUMBER + MEASURE_LIMIT,
    FIRST_CONSTANT_NUMBER = FIRST_QUEUE_NUMBER + QUEUE_MEASURES,
    FIRST_STEP_NUMBER = FIRST_CONSTANT_NUMBER + CONSTANT_LIMIT,
    FORMULA_NUMBERS = FIRST_STEP_NUMBER + STEP_LIMIT
};

enum operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    BITS_OF_BOTH,
    IS_LESS,
    IS_AT_MOST,
    IS_EQUAL,
    IS_AT_LEAST,
    IS_MORE,
    LESSER,
    GREATER,
    CHOICE,
    PUTS_FROM,
    BYTES_FROM
};

/* A longer sum is one ADD: a run of the formulas' `terms` follows its two operands. */
struct formula_step {
    uint16_t operation;
    uint16_t operands[3];
    uint16_t first_term;
    uint16_t end_term;
};

struct formula {
    uint16_t first_step;
    uint16_t end_step;
    uint16_t result;
    bool rounds;
};

enum {
    SET_WORD_BITS = 64,
    SET_WORDS = (MEASURE_LIMIT + SET_WORD_BITS - 1) / SET_WORD_BITS
};

struct measure_set {
    uint64_t words[SET_WORDS];
};

struct formulas {
    enum measure_subject subject;
    struct formula formulas[MEASURE_LIMIT];
    size_t step_count;
    struct formula_step steps[STEP_LIMIT];
    size_t term_count;
    uint16_t terms[TERM_LIMIT];
    size_t constant_count;
    double constants[CONSTANT_LIMIT];
    double nothing[MEASURE_LIMIT]; /* what stands for it in each measure: 0 or NAN */
    struct measure_set copies;     /* the measures whose formula is only a field */
    struct measure_set always_due;
    struct measure_set made_due_by[FIRST_CONSTANT_NUMBER];
    struct {
        int puts, bytes, least, greatest;
    } sizes; /* the places of the measures that puts_from reads */
};

struct formula_work {
    const struct formulas *formulas;
    struct measure_set due;   /* still to be worked out */
    struct measure_set given; /* the others are nothing */
    double numbers[FORMULA_NUMBERS];
};

/* Adds the fields that the formulas name to `reader`. */
bool formulas_compile(struct formulas *formulas, enum measure_subject subject,
                      struct field_reader *reader, const struct notifier *notifier);

/* Takes the fields and the measures that copy them. Every other measure has nothing. */
void formulas_begin(const struct formulas *formulas, const struct field_reader *reader,
                    const struct field_values *fields, struct formula_work *work);

/* Works out, in order, the formulas that are due of the measures before the place `end`. */
void formulas_run(struct formula_work *work, int end);

/* The measures that have a value, from the place `first` on. */
void formulas_list(const struct formula_work *work, int first, struct measure_list *list);

static inline void measure_set_add(struct measure_set *set, int index)
{
    set->words[(unsigned)index / SET_WORD_BITS] |= UINT64_C(1) << (unsigned)index % SET_WORD_BITS;
}

static inline bool measure_set_has(const struct measure_set *set, int index)
{
    return set->words[(unsigned)index / SET_WORD_BITS] >> (unsigned)index % SET_WORD_BITS & 1;
}

static inline void measure_set_join(struct measure_set *set, const struct measure_set *other)
{
    for (int word = 0; word < SET_WORDS; word++)
        set->words[word] |= other->words[word];
}

static inline const double *work_measures(const struct formula_work *work)
{
    return work->numbers + FIRST_MEASURE_NUMBER;
}

/* For a measure that C code works out or corrects. */
static inline void work_set(struct formula_work *work, int index, double value)
{
    if (work->numbers[FIRST_MEASURE_NUMBER + index] == value)
        return;
    work->numbers[FIRST_MEASURE_NUMBER + index] = value;
    measure_set_add(&work->given, index);
    measure_set_join(&work->due, &work->formulas->made_due_by[FIRST_MEASURE_NUMBER + index]);
}

static inline void work_add_queue(struct formula_work *work, const struct measure_list *queue)
{
    struct measure_set due = work->due;

    for (int i = 0; i < queue->count; i++) {
        work->numbers[FIRST_QUEUE_NUMBER + queue->index[i]] += queue->value[i];
        measure_set_join(&due, &work->formulas->made_due_by[FIRST_QUEUE_NUMBER + queue->index[i]]);
    }
    work->due = due;
}

#endif
