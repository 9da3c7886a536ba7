/* What most tests need: a folder of their own, files, and programs to run. Faults fail the test. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "common/bytes.h"
#include "common/notify.h"

#include <stdarg.h>

/* The one value for `.timeout`: where tests differ, Criterion 2.4 leaks, which fails under ASan. */
enum {
    TIMEOUT_S = 600
};

/* Everything returned here lasts until the test ends. */

const char *text_of(const char *format, ...) PRINTF_LIKE(1, 2);
const char *text_of_list(const char *format, va_list values) PRINTF_LIKE(1, 0);

/* A path in the test's own folder, which is removed when the test ends. */
const char *scratch(const char *name);

/* A path under ../shared. Skips the test, saying so, where that folder is absent. */
const char *shared(const char *name);

/* A path from the top of the source tree, made absolute. */
const char *project(const char *name);

/* Each returns the file's path in the test's folder. */
const char *write_text(const char *name, const char *text);
const char *write_bytes(const char *name, const void *data, size_t length);
const char *save_bytes(const char *name, struct bytes file);

/* The data is followed by a NUL. */
struct bytes read_bytes(const char *path);
const char *read_text(const char *path);

struct outcome {
    int code;
    const char *out;
    const char *err;
};

/* Runs a shell command in the test's folder, with mqcap and mqcap-site on its PATH. */
struct outcome run(const char *format, ...) PRINTF_LIKE(1, 2);

/* As run; the command must end with code 0. Returns its standard output. */
const char *run_ok(const char *format, ...) PRINTF_LIKE(1, 2);

/* Without the program the test is skipped, saying so; where CI is set, it fails. */
void need_program(const char *program, const char *package);

/* A notifier that keeps its messages, and those so far, a line each with the id first. */
const struct notifier *listener(void);
const char *heard(void);

#endif
