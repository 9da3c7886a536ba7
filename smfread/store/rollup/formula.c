/* Works out compiled formulas. NAN stands for "nothing". */
#include "smfread/store/rollup/formula.h"

#include <string.h>

/* From 0. Multiplying the bit by a de Bruijn number puts a different six bits on top for each. */
static inline int lowest_bit(uint64_t bits)
{
    static const uint8_t places[] = {0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,
                                     62, 55, 59, 36, 53, 51, 43, 22, 45, 39, 33, 30, 24, 18, 12, 5,
                                     63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21, 44, 32, 23, 11,
                                     46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};

    return places[(bits & (~bits + 1)) * UINT64_C(0x03F79D71B4CB0A89) >> 58];
}

static double usable_number(const struct formulas *formulas, const struct read_field *read,
                            double number)
{
    bool is_usable =
        number >= 0 && (number < NEGATIVE_DURATION_US || read->field->kind != FIELD_ELAPSED);

    return is_usable ? number : formulas->subject == INTERVAL_SUBJECT ? NAN : 0;
}

/* Most formulas only name a field, and need none of the work of the others. */
static void copy_fields(struct formula_work *work)
{
    const struct formulas *formulas = work->formulas;

    for (int word = 0; word < SET_WORDS; word++) {
        uint64_t bits = work->due.words[word] & formulas->copies.words[word];
        work->given.words[word] = bits;
        for (; bits; bits &= bits - 1) {
            int index = word * SET_WORD_BITS + lowest_bit(bits);
            work->numbers[FIRST_MEASURE_NUMBER + index] =
                work->numbers[formulas->formulas[index].result];
        }
    }
}

void formulas_begin(const struct formulas *formulas, const struct field_reader *reader,
                    const struct field_values *fields, struct formula_work *work)
{
    struct measure_set due = formulas->always_due;
    double *numbers = work->numbers;

    memcpy(numbers, fields->numbers, reader->count * sizeof *numbers);
    for (size_t i = 0, count = fields->given_count; i < count; i++) {
        size_t field = fields->given[i];
        double number = numbers[field];
        if (number < 0 || number >= NEGATIVE_DURATION_US)
            numbers[field] = usable_number(formulas, &reader->fields[field], number);
        measure_set_join(&due, &formulas->made_due_by[field]);
    }
    memcpy(numbers + FIRST_MEASURE_NUMBER, formulas->nothing, sizeof formulas->nothing);
    if (formulas->subject == TASK_SUBJECT)
        memset(numbers + FIRST_QUEUE_NUMBER, 0, QUEUE_MEASURES * sizeof *numbers);
    memcpy(numbers + FIRST_CONSTANT_NUMBER, formulas->constants,
           formulas->constant_count * sizeof *numbers);
    work->formulas = formulas;
    work->due = due;
    copy_fields(work);
}

/*
 * SMF gives only the count, the total, and the least and greatest size. So the messages are taken
 * to be of those two sizes, in the mix that gives the total, with one in between to make it exact.
 * Ten of 1,000 to 500,000 bytes that total 509,000 are nine of 1,000 and one of 500,000.
 */
static double puts_from(const struct formulas *formulas, const double *of, double limit,
                        bool in_bytes)
{
    double puts = of[formulas->sizes.puts];
    double bytes = of[formulas->sizes.bytes];
    double smallest = of[formulas->sizes.least];
    double largest = of[formulas->sizes.greatest];

    if (!(bytes >= limit && puts > 0))
        return 0 * (puts + bytes);
    if (!(smallest < largest && smallest * puts <= bytes && bytes <= largest * puts))
        smallest = largest = bytes / puts;
    if (largest < limit)
        return 0;
    if (smallest >= limit)
        return in_bytes ? bytes : puts;
    double count = floor((bytes - puts * smallest) / (largest - smallest));
    double between = bytes - count * largest - (puts - count - 1) * smallest;
    if (between < limit)
        return in_bytes ? count * largest : count;
    return in_bytes ? count * largest + between : count + 1;
}

static double bits_of_both(double a, double b)
{
    const double limit = 0x1p63;

    return a >= 0 && a < limit && b >= 0 && b < limit ? (double)((int64_t)a & (int64_t)b) : NAN;
}

static inline double comparison(bool holds, double a, double b)
{
    return isunordered(a, b) ? NAN : (double)holds;
}

static inline double run_step(const struct formulas *formulas, const struct formula_step *step,
                              const double *numbers)
{
    double a = numbers[step->operands[0]];
    double b = numbers[step->operands[1]];

    switch ((enum operation)step->operation) {
    case ADD:
        a += b;
        for (size_t term = step->first_term; term < step->end_term; term++)
            a += numbers[formulas->terms[term]];
        return a;
    case SUBTRACT:
        return a - b;
    case MULTIPLY:
        return a * b;
    case DIVIDE:
        return b != 0 ? a / b : NAN;
    case BITS_OF_BOTH:
        return bits_of_both(a, b);
    case IS_LESS:
        return comparison(a < b, a, b);
    case IS_AT_MOST:
        return comparison(a <= b, a, b);
    case IS_EQUAL:
        return comparison(a == b, a, b);
    case IS_AT_LEAST:
        return comparison(a >= b, a, b);
    case IS_MORE:
        return comparison(a > b, a, b);
    case LESSER:
        return a < b || isnan(b) ? a : b;
    case GREATER:
        return a > b || isnan(b) ? a : b;
    case CHOICE:
        return a > 0 ? b : numbers[step->operands[2]];
    default:
        return puts_from(formulas, numbers + FIRST_MEASURE_NUMBER, a,
                         step->operation == BYTES_FROM);
    }
}

static inline double run_formula(const struct formulas *formulas, int index, double *numbers)
{
    const struct formula *formula = &formulas->formulas[index];
    double result = numbers[formula->result];

    for (size_t step = formula->first_step; step < formula->end_step; step++)
        numbers[FIRST_STEP_NUMBER + step] = result =
            run_step(formulas, &formulas->steps[step], numbers);
    if (formula->rounds && result > 0 && result != 1) {
        double quantum = measure_tables[formulas->subject].measures[index].quantum;
        result = floor(result / quantum) * quantum;
    }
    return result <= 0 ? 0 : result;
}

/* A measure makes only later ones due. The word in hand is kept in `due`, which is far quicker. */
static void run_word(struct formula_work *work, int word, int end)
{
    const struct formulas *formulas = work->formulas;
    uint64_t due = work->due.words[word] & ~formulas->copies.words[word];

    for (; due; due &= due - 1) {
        int index = word * SET_WORD_BITS + lowest_bit(due);
        if (index >= end)
            break;
        double result = run_formula(formulas, index, work->numbers);
        if (!isnan(result) && result != work_measures(work)[index]) {
            work_set(work, index, result);
            due |= formulas->made_due_by[FIRST_MEASURE_NUMBER + index].words[word];
        }
    }
    work->due.words[word] = due;
}

void formulas_run(struct formula_work *work, int end)
{
    for (int word = 0; word * SET_WORD_BITS < end; word++)
        run_word(work, word, end);
}

void formulas_list(const struct formula_work *work, int first, struct measure_list *list)
{
    const double *of = work_measures(work);
    int count = 0;

    for (int word = 0; word < SET_WORDS; word++) {
        for (uint64_t bits = work->given.words[word]; bits; bits &= bits - 1) {
            int index = word * SET_WORD_BITS + lowest_bit(bits);
            list->index[count] = (uint8_t)index;
            list->value[count] = of[index];
            count += index >= first && of[index] != work->formulas->nothing[index];
        }
    }
    list->count = count;
}
