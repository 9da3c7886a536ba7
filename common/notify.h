/*
 * How the libraries speak. They never print: they hand each message to their caller's notifier.
 *
 * An id such as MQC0204W is stable, and its last letter sets the exit code: I 0, W 4, E 8, S 12.
 * A function that fails has already sent the message that says why.
 */
#ifndef COMMON_NOTIFY_H
#define COMMON_NOTIFY_H

#include <stdbool.h>

#if defined __MINGW32__ && !defined __clang__ /* where "printf" means Microsoft's older one */
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined __GNUC__
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

enum {
    MESSAGE_LIMIT = 1024
}; /* bytes of text; the rest is cut */

struct notifier {
    void (*receive)(void *context, const char *id, const char *text);
    void *context;
};

extern const struct notifier silent_notifier;

void notify(const struct notifier *notifier, const char *id, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Always false, so that a caller can return it. */
static inline bool notify_no_memory(const struct notifier *notifier)
{
    notify(notifier, "MQC0001S", "out of memory; give the job a larger region");
    return false;
}

#endif
