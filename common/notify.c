#include "common/notify.h"

#include <stdarg.h>
#include <stdio.h>

static void ignore_message(void *context, const char *id, const char *text)
{
    (void)context;
    (void)id;
    (void)text;
}

const struct notifier silent_notifier = {ignore_message, NULL};

void notify(const struct notifier *notifier, const char *id, const char *format, ...)
{
    char text[MESSAGE_LIMIT];
    va_list values;

    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    notifier->receive(notifier->context, id, text);
}
