#include "common/calendar.h"
#include "common/platform/clock.h"
#include "common/platform/files.h"
#include "common/platform/folders.h"
#include "common/platform/threads.h"
#include "tests/support/query.h"

#include <errno.h>
#include <stdlib.h>

TestSuite(platform, .timeout = TIMEOUT_S);

Test(platform, a_link_is_followed_unless_the_name_itself_is_asked_for)
{
    run_ok("printf abc >file; printf abc >copy; ln -s file link; ln -s nowhere broken");

    cr_expect_eq(file_status_at(scratch("link")).kind, FILE_ORDINARY);
    cr_expect_eq(file_status_at(scratch("link")).bytes, 3);
    cr_expect_eq(file_status_at(scratch("")).kind, FILE_FOLDER);
    cr_expect_eq(file_status_at(scratch("broken")).kind, FILE_MISSING);
    cr_expect_eq(file_kind_of_name(scratch("broken")), FILE_SPECIAL);
    cr_expect(file_is_same(scratch("file"), scratch("link")));
    cr_expect_not(file_is_same(scratch("file"), scratch("copy")));
    cr_expect_not(file_is_same(scratch("broken"), scratch("broken")));
}

Test(platform, removing_takes_a_missing_file_but_never_a_folder)
{
    run_ok("mkdir folder; : >file");

    cr_expect(file_remove(scratch("file")));
    cr_expect_not(file_exists(scratch("file")));
    cr_expect(file_remove(scratch("file")));
    cr_expect_not(file_remove(scratch("folder")));
    cr_expect(file_exists(scratch("folder")));
}

Test(platform, folders_are_made_and_listed)
{
    cr_assert(folder_make_writable(scratch("a//b/c")));
    cr_assert(folder_make_writable(scratch("a/b/c/")));

    struct folder *folder = folder_open(scratch("a/b"));
    cr_expect_str_eq(folder_next(folder), "c");
    cr_expect_null(folder_next(folder));
    folder_close(folder);

    bool made = folder_make_writable(write_text("file", ""));
    int cause = errno;
    cr_expect_not(made);
    cr_expect_eq(cause, ENOTDIR);
}

Test(platform, local_time_follows_the_zone_and_its_summer_time)
{
    int64_t winter_us = time_of_date(2024, 1, 1) + 61 * SECOND_US + 5;
    int64_t summer_us = time_of_date(2024, 7, 1);

    setenv("TZ", "EST5EDT,M3.2.0,M11.1.0", 1);
    cr_expect_eq(clock_local_us(winter_us), winter_us - 5 * HOUR_US);
    cr_expect_eq(clock_local_us(summer_us), summer_us - 4 * HOUR_US);
}

struct mailbox {
    struct monitor *monitor;
    int letter;
};

static void post_letter(void *context)
{
    struct mailbox *mailbox = context;

    monitor_lock(mailbox->monitor);
    mailbox->letter = 42;
    monitor_unlock(mailbox->monitor);
    monitor_wake_all(mailbox->monitor);
}

Test(platform, a_thread_wakes_one_that_waits)
{
    struct mailbox mailbox = {monitor_new(), 0};

    monitor_lock(mailbox.monitor);
    struct thread *thread = thread_start(post_letter, &mailbox);
    cr_expect_eq(thread != NULL, threads_available());
    while (thread && !mailbox.letter)
        monitor_wait(mailbox.monitor);
    cr_expect_eq(mailbox.letter, threads_available() ? 42 : 0);
    monitor_unlock(mailbox.monitor);
    thread_join(thread);
    monitor_free(mailbox.monitor);
}

/* Just under a second, so that the deadline's nanoseconds carry into its seconds. */
Test(platform, a_timed_wait_does_not_end_early)
{
    struct monitor *monitor = monitor_new();
    int64_t started_us = clock_us();

    monitor_lock(monitor);
    while (monitor_wait_for(monitor, 999))
        continue;
    monitor_unlock(monitor);
    cr_expect_geq(clock_us() - started_us, threads_available() ? 999000 : 0);
    monitor_free(monitor);
}
