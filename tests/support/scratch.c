/* Criterion runs each test in its own process, so the state here belongs to one test. */
#include "tests/support/scratch.h"

#include "common/vector.h"

#include <criterion/criterion.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static struct vector allocations = {.item_size = sizeof(void *)};
static const char *folder;
static const char *messages = "";

static void *keep(void *allocation)
{
    if (!allocation || !vector_append(&allocations, &allocation))
        abort();
    return allocation;
}

const char *text_of_list(const char *format, va_list values)
{
    va_list copy;

    va_copy(copy, values);
    size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    char *text = keep(malloc(size));
    vsnprintf(text, size, format, values);
    return text;
}

const char *text_of(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    const char *text = text_of_list(format, values);
    va_end(values);
    return text;
}

static int shell(const char *command)
{
    int status = system(command); /* NOLINT(cert-env33-c): tests type commands as users do */

    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void remove_folder(void)
{
    shell(text_of("rm -rf '%s' 2>/dev/null || { chmod -R u+w '%s' && rm -rf '%s'; }", folder,
                  folder, folder));
}

const char *scratch(const char *name)
{
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        char *path = keep(strdup(text_of("%s/mqcap-test-XXXXXX", parent ? parent : "/tmp")));
        folder = mkdtemp(path);
        cr_assert_not_null(folder, "cannot make %s", path);
        atexit(remove_folder);
    }
    return text_of("%s/%s", folder, name);
}

const char *project(const char *name)
{
    return text_of("%s/%s", (char *)keep(realpath(".", NULL)), name);
}

const char *shared(const char *name)
{
    if (access("../shared", R_OK) != 0)
        cr_skip_test("skipped: it needs ../shared, which is absent");
    return project(text_of("../shared/%s", name));
}

const char *write_bytes(const char *name, const void *data, size_t length)
{
    const char *path = scratch(name);
    FILE *file = fopen(path, "wb");

    cr_assert_not_null(file, "cannot write %s", path);
    cr_assert(length == 0 || fwrite(data, 1, length, file) == length);
    cr_assert_eq(fclose(file), 0);
    return path;
}

const char *save_bytes(const char *name, struct bytes file)
{
    return write_bytes(name, file.data, file.length);
}

const char *write_text(const char *name, const char *text)
{
    return write_bytes(name, text, strlen(text));
}

struct bytes read_bytes(const char *path)
{
    FILE *file = fopen(path, "rb");

    cr_assert_not_null(file, "cannot read %s", path);
    fseek(file, 0, SEEK_END);
    size_t length = (size_t)ftell(file);
    rewind(file);
    uint8_t *data = keep(calloc(length + 1, 1));
    cr_assert_eq(fread(data, 1, length, file), length);
    fclose(file);
    return (struct bytes){data, length};
}

const char *read_text(const char *path)
{
    return (const char *)read_bytes(path).data;
}

/* Messages are wrapped for the job log; a test looks for their words whatever the line ends. */
static const char *unwrapped(const char *text)
{
    static const char wrap[] = "\n         ";
    char *joined = keep(strdup(text));
    char *end = joined;

    while (*text) {
        bool wraps = strncmp(text, wrap, strlen(wrap)) == 0;
        *end++ = (char)(wraps ? ' ' : *text);
        text += wraps ? strlen(wrap) : 1;
    }
    *end = '\0';
    return joined;
}

static struct outcome run_command(const char *command)
{
    const char *build = getenv("MQCAP_BUILD");

    /* ext4 sends a file to the disk at once if it is emptied and written again. */
    remove(scratch(".out"));
    remove(scratch(".err"));
    int code = shell(text_of("cd '%s' && PATH='%s':$PATH && { %s\n} </dev/null >.out 2>.err",
                             scratch(""), build ? build : project("build"), command));

    return (struct outcome){code, read_text(scratch(".out")),
                            unwrapped(read_text(scratch(".err")))};
}

struct outcome run(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    const char *command = text_of_list(format, values);
    va_end(values);
    return run_command(command);
}

const char *run_ok(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    const char *command = text_of_list(format, values);
    va_end(values);
    struct outcome outcome = run_command(command);
    cr_assert_eq(outcome.code, 0, "%s\nended with %d:\n%s", command, outcome.code, outcome.err);
    return outcome.out;
}

void need_program(const char *program, const char *package)
{
    if (run("command -v %s", program).code == 0)
        return;
    const char *lack = text_of("it needs %s, from the package %s", program, package);
    cr_assert_null(getenv("CI"), "%s", lack);
    /* Not cr_log_warn: Criterion fails a run in which a warning was logged. */
    fprintf(stderr, "%s is skipped: %s\n", criterion_current_test->name, lack);
    cr_skip_test("%s", lack);
}

static void remember(void *context, const char *id, const char *text)
{
    (void)context;
    messages = text_of("%s%s %s\n", messages, id, text);
}

const struct notifier *listener(void)
{
    static const struct notifier notifier = {.receive = remember};

    return &notifier;
}

const char *heard(void)
{
    return messages;
}
