/*
 * A site's definitions, and its true answers. Those are counted message by message as the
 * simulation runs; nothing here reads a record or spreads a count. No name needs quoting.
 */
#include "testdata/tables.h"

#include <inttypes.h>
#include <string.h>

static double seconds(int64_t time_us)
{
    return (double)time_us / SECOND_US;
}

static void write_definitions(const struct site *site, FILE *out)
{
    fputs("qmgr,queue,maxdepth\n", out);
    for (const struct queue *queue = site->queues; queue < site->queues + site->queue_count;
         queue++)
        fprintf(out, "%s,%s,%" PRId64 "\n", queue_owner(queue), queue->name, queue->maxdepth);
}

static void write_application_map(const struct site *site, FILE *out)
{
    fputs(site->application_map ? site->application_map : "application,queue\n", out);
}

static void write_structure_sizes(const struct site *site, FILE *out)
{
    fputs("structure,size_mib\n", out);
    for (size_t i = 0; i < site->structure_count; i++)
        fprintf(out, "%s,%.10g\n", site->structures[i].name,
                (double)site->structures[i].size_kb / 1024);
}

struct busiest busiest_stretch(const struct queue *queue, int64_t length_us)
{
    const struct lot *lots = queue->truth.arrivals.items;
    struct busiest busiest = {0};
    int64_t messages = 0;
    for (size_t first = 0, last = 0; last < queue->truth.arrivals.count; last++) {
        messages += lots[last].count;
        while (lots[last].put_us - lots[first].put_us >= length_us)
            messages -= lots[first++].count;
        if (messages > busiest.messages)
            busiest = (struct busiest){messages, lots[first].put_us};
    }
    return busiest;
}

/* The most that arrived in a window that starts at a round time. */
static int64_t busiest_window(const struct queue *queue, int64_t length_us)
{
    const struct lot *lots = queue->truth.arrivals.items;
    int64_t most = 0;
    int64_t messages = 0;
    for (size_t i = 0; i < queue->truth.arrivals.count; i++) {
        if (i > 0 && lots[i].put_us / length_us != lots[i - 1].put_us / length_us)
            messages = 0;
        messages += lots[i].count;
        most = greatest(most, messages);
    }
    return most;
}

static int64_t recorded_us(const struct manager *manager)
{
    return manager->queue_statistics ? manager->truth.running_us : manager->truth.accounted_us;
}

static double put_rate(const struct site *site, const struct queue *queue)
{
    double rate = 0;
    for (size_t i = 0; i < site->manager_count; i++)
        if (queue->truth.puts_by_manager[i])
            rate +=
                (double)queue->truth.puts_by_manager[i] / seconds(recorded_us(&site->managers[i]));
    return rate;
}

static void write_waits(const struct traffic *traffic, FILE *out)
{
    if (traffic->got.messages == 0)
        fputs("0,,,", out);
    else
        fprintf(out, "%" PRId64 ",%.10g,%.6f,%.6f", traffic->got.messages,
                traffic->wait_us / SECOND_US / (double)traffic->got.messages,
                seconds(traffic->least_wait_us), seconds(traffic->most_wait_us));
}

static void write_true_queues(const struct site *site, FILE *out)
{
    fputs("qmgr,queue,maxdepth,puts,put_bytes,persistent_puts,gets,get_bytes,empty_gets,deepest,"
          "puts_per_second,accounted_gets,avg_wait_seconds,min_wait_seconds,max_wait_seconds,"
          "most_in_5_minutes,most_in_15_minutes,most_in_any_hour\n",
          out);
    for (const struct queue *queue = site->queues; queue < site->queues + site->queue_count;
         queue++) {
        const struct traffic *seen = &queue->truth.recorded;
        fprintf(out, "%s,%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",", queue_owner(queue),
                queue->name, queue->maxdepth, seen->put.messages, seen->put.bytes,
                seen->put.persistent);
        fprintf(out, "%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%.10g,", seen->got.messages,
                seen->got.bytes, seen->empty_gets, seen->deepest, put_rate(site, queue));
        write_waits(&queue->truth.accounted, out);
        if (site->keep_arrivals)
            fprintf(out, ",%" PRId64 ",%" PRId64 ",%" PRId64 "\n",
                    busiest_window(queue, 5 * MINUTE_US), busiest_window(queue, 15 * MINUTE_US),
                    busiest_stretch(queue, HOUR_US).messages);
        else
            fputs(",,,\n", out);
    }
}

static void write_true_members(const struct site *site, FILE *out)
{
    fputs("qmgr,queue,puts,gets,seconds\n", out);
    for (const struct queue *queue = site->queues; queue < site->queues + site->queue_count;
         queue++)
        for (size_t i = 0; queue->structure && i < site->manager_count; i++)
            if (strcmp(site->managers[i].group, queue->manager->group) == 0)
                fprintf(out, "%s,%s,%" PRId64 ",%" PRId64 ",%.6f\n", site->managers[i].name,
                        queue->name, queue->truth.puts_by_manager[i],
                        queue->truth.gets_by_manager[i], seconds(recorded_us(&site->managers[i])));
}

static void write_true_pool(const struct site *site, const struct manager *manager, size_t number,
                            FILE *out)
{
    const struct pool_counts *truth = &manager->pools[number].truth;
    char time[TIME_TEXT_SIZE];
    fprintf(out, "%s,%zu,%" PRId64 ",%" PRId64 ",%s,", manager->name, number,
            manager->pools[number].buffers, truth->lowest_free,
            time_text(truth->lowest_us + site_offset_us(site, truth->lowest_us), time));
    fprintf(out, "%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 "\n", truth->deferred_write_hits,
            truth->sync_write_hits, truth->no_buffer_waits, truth->page_reads);
}

static void write_true_pools(const struct site *site, FILE *out)
{
    fputs("qmgr,pool,buffers,lowest_free,lowest_at,deferred_write_hits,sync_write_hits,"
          "no_buffer_waits,page_reads\n",
          out);
    for (size_t i = 0; i < site->manager_count; i++)
        for (size_t number = 0; number < POOL_LIMIT; number++)
            if (site->managers[i].pools[number].buffers)
                write_true_pool(site, &site->managers[i], number, out);
}

static void write_true_managers(const struct site *site, FILE *out)
{
    fputs("system,qmgr,running_seconds,accounted_seconds,restarts,puts,accounted_puts,put1s,gets,"
          "empty_gets,gets_from_disk,opens,logged_bytes,log_buffer_waits\n",
          out);
    for (size_t i = 0; i < site->manager_count; i++) {
        const struct manager *manager = &site->managers[i];
        const struct traffic *all = &manager->truth.traffic;
        fprintf(out, "%s,%s,%.6f,%.6f,%d,", manager->system, manager->name,
                seconds(manager->truth.running_us), seconds(manager->truth.accounted_us),
                manager->truth.restarts);
        fprintf(out, "%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",",
                all->put.messages, manager->truth.accounted_puts, all->put1s, all->got.messages,
                all->empty_gets);
        fprintf(out, "%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 "\n",
                manager->truth.gets_from_disk, all->opens, manager->log.truth.bytes,
                manager->log.truth.buffer_waits);
    }
}

static void write_caller(const struct program *program, FILE *out)
{
    fprintf(out, "%s,%s,%s", program->job, program->transaction, program->channel);
}

static void write_true_programs(const struct site *site, FILE *out)
{
    fputs("qmgr,job,transaction,channel,application,puts,gets,commits,backouts,elapsed_seconds,"
          "cpu_seconds,log_seconds,page_set_seconds,latch_seconds,cf_seconds,smds_seconds,"
          "other_wait_seconds\n",
          out);
    for (size_t i = 0; i < site->program_count; i++) {
        const struct program *program = &site->programs[i];
        fprintf(out, "%s,", program->manager->name);
        write_caller(program, out);
        fprintf(out, ",%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%.9f",
                program->application ? program->application : "",
                program->truth.accounted.put.messages, program->truth.accounted.got.messages,
                program->truth.commits, program->truth.backouts,
                elapsed_us(program->truth.spent_us) / SECOND_US);
        for (size_t part = 0; part < SPENT_PARTS; part++)
            fprintf(out, ",%.9f", program->truth.spent_us[part] / SECOND_US);
        fputc('\n', out);
    }
}

static void write_true_records(const struct site *site, FILE *out)
{
    fputs("qmgr,type,subtype,count,bytes\n", out);
    for (size_t i = 0; i < site->manager_count; i++) {
        const struct record_count *kinds = site->managers[i].truth.records;
        for (size_t kind = 0; kind < RECORD_KIND_LIMIT && kinds[kind].count; kind++)
            fprintf(out, "%s,%d,%d,%" PRId64 ",%" PRId64 "\n", site->managers[i].name,
                    kinds[kind].type, kinds[kind].subtype, kinds[kind].count, kinds[kind].bytes);
    }
}

const struct made_up_table made_up_tables[] = {
    {"queues.csv", false, write_definitions},
    {"apps.csv", false, write_application_map},
    {"structures.csv", false, write_structure_sizes},
    {"true-queues.csv", true, write_true_queues},
    {"true-members.csv", true, write_true_members},
    {"true-pools.csv", true, write_true_pools},
    {"true-managers.csv", true, write_true_managers},
    {"true-programs.csv", true, write_true_programs},
    {"true-records.csv", true, write_true_records},
    {0},
};
