/* Works out compiled formulas. NAN stands for "nothing". */
#include "smfread/store/rollup/formula.h"

#include <string.h>

static double usable_number(const struct formulas *formulas, const struct read_field *read,
                            double number)
{
    bool is_usable =
        number >= 0 && (number < NEGATIVE_DURATION_US || read->field->kind != FIELD_ELAPSED);

    return is_usable ? number : formulas->subject == INTERVAL_SUBJECT ? NAN : 0;
}

void formulas_begin(const struct formulas *formulas, const struct field_reader *reader,
                    const struct field_values *fields, struct formula_work *work)
{
    double *numbers = work->numbers;

    memcpy(numbers, fields->numbers, reader->count * sizeof *numbers);
    if (fields->is_irregular || fields->has_array_entries)
        for (size_t i = 0; i < reader->count; i++)
            numbers[i] = usable_number(formulas, &reader->fields[i], numbers[i]);
    else
        for (size_t i = 0; i < reader->other_count; i++) {
            size_t other = reader->others[i];
            numbers[other] = usable_number(formulas, &reader->fields[other], numbers[other]);
        }
    memcpy(numbers + FIRST_MEASURE_NUMBER, formulas->nothing,
           (size_t)measure_tables[formulas->subject].count * sizeof *numbers);
    memcpy(numbers + FIRST_CONSTANT_NUMBER, formulas->constants,
           formulas->constant_count * sizeof *numbers);
    work->next = 0;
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
        return a + b;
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

void formulas_run(const struct formulas *formulas, struct formula_work *work, int end)
{
    const struct measure *measures = measure_tables[formulas->subject].measures;
    const struct formula *formula = formulas->formulas + work->next;
    const struct formula *last = formulas->formulas + formulas->count;
    size_t step = work->next ? formula[-1].end_step : 0;
    double *numbers = work->numbers;

    for (; formula < last && formula->measure < end; formula++) {
        for (; step < formula->end_step; step++)
            numbers[FIRST_STEP_NUMBER + step] = run_step(formulas, &formulas->steps[step], numbers);
        double result = numbers[formula->result];
        if (formula->rounds && result > 0) {
            double quantum = measures[formula->measure].quantum;
            result = floor(result / quantum) * quantum;
        }
        if (!isnan(result))
            numbers[FIRST_MEASURE_NUMBER + formula->measure] = result > 0 ? result : 0;
    }
    work->next = (size_t)(formula - formulas->formulas);
}
