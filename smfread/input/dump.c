/* Opens a source, unwraps its containers down to the records, and goes on to what is joined on. */
#include "smfread/input/dump.h"

#include "smfread/input/containers/container.h"
#include "smfread/input/refusal.h"
#include "smfread/input/scanner.h"
#include "smfread/input/sources/source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    NESTING_LIMIT = 4,
    REPEAT_LIMIT = 16 * MIB, /* bytes of one repeated record that a container may unpack to */
};

struct repetition {
    uint64_t bytes;
    size_t length;
    uint8_t body[BODY_LIMIT];
};

struct dump {
    struct intake intake;
    struct damage damage;
    struct stream *stream; /* the innermost; its `packed` leads to the others */
    int depth;
    const struct framing *named;
    const struct framing *listed; /* the last that went into `form` */
    struct dump_form form;
    bool awaits_trailer;
    bool finished;
    struct scanner scanner;
    struct repetition repetition;
};

static void list_once(char list[DUMP_FORM_SIZE], const char *item)
{
    size_t used = strlen(list);

    if (!strstr(list, item))
        snprintf(list + used, DUMP_FORM_SIZE - used, "%s%s", used ? ", " : "", item);
}

static void list_framing(struct dump *dump)
{
    char item[DUMP_FORM_SIZE];

    dump->listed = dump->scanner.framing;
    snprintf(item, sizeof item, "%s (%s)", dump->listed->name, dump->listed->description);
    list_once(dump->form.framings, item);
}

static bool enter_container(struct dump *dump, const struct container *container)
{
    if (dump->depth == NESTING_LIMIT) {
        intake_over_limit(&dump->intake, "it has containers more than 4 deep");
        return false;
    }
    struct stream *unpacked = container->open(dump->stream);
    if (!unpacked)
        return false;
    dump->stream = unpacked;
    dump->depth++;
    list_once(dump->form.containers, unpacked->kind);
    return true;
}

static void leave_container(struct dump *dump)
{
    struct stream *packed = dump->stream->packed;

    stream_close(dump->stream);
    dump->stream = packed;
    dump->depth--;
}

/*
 * Looks for records after damage at the start. It gives up if the data plainly has a framing other
 * than the one that the user named: a search would take that framing's length words for data.
 */
static const struct framing *search_for_framing(struct dump *dump)
{
    if (dump->named && framing_detect(dump->stream, NULL, false, dump->scanner.room))
        return NULL;
    return framing_detect(dump->stream, dump->named, true, dump->scanner.room);
}

/* Framings are tried before containers, since an RDW can look like the start of a TERSE file. */
static const struct framing *unwrap(struct dump *dump)
{
    for (;;) {
        struct stream *stream = dump->stream;
        const struct container *container = sent_blocks_for(stream);
        const struct framing *framing =
            container ? NULL : framing_detect(stream, dump->named, false, dump->scanner.room);
        if (framing)
            return framing;
        if (!container)
            container = container_for(stream_peek(stream, 0, CONTAINER_HEAD));
        if (!container)
            return refuse_other_archive(stream) ? NULL : search_for_framing(dump);
        if (refuse_spoilt_container(stream) || !enter_container(dump, container)) {
            dump->intake.abandoned = true;
            return NULL;
        }
    }
}

static bool start_records(struct dump *dump, uint64_t offset)
{
    const struct framing *framing = unwrap(dump);

    if (!framing || refuse_added_returns(dump->stream, framing, dump->scanner.room))
        return false;
    scanner_start(&dump->scanner, dump->stream, framing, offset);
    return true;
}

/* Records may be followed by a container, and a container by more of the data around it. */
static bool start_joined_records(struct dump *dump, uint64_t offset)
{
    struct intake *intake = &dump->intake;

    if (dump->scanner.at_container) {
        if (start_records(dump, offset))
            return true;
        if (!intake->cut_container)
            refuse_as_not_smf(dump->stream, dump->named);
        return false;
    }
    while (dump->depth > 0 && !intake->abandoned) {
        const char *kind = dump->stream->kind;
        leave_container(dump);
        if (stream_only_filler(dump->stream, RECORD_LIMIT))
            continue;
        uint64_t end = dump->stream->offset;
        if (start_records(dump, offset))
            return true;
        if (!intake->cut_container && intake_abandon(intake))
            notify(intake->notifier, "MQC0210E",
                   "%s: abandoned at offset %" PRIu64 ": what follows the end of the %s data is no "
                   "dump; send each file again by itself, in binary",
                   intake->name, end, kind);
        break;
    }
    return false;
}

static bool find_framing(struct dump *dump, const char *name)
{
    for (size_t index = 0; (dump->named = framing_at(index)); index++)
        if (strcasecmp(dump->named->name, name) == 0)
            return true;
    notify(dump->intake.notifier, "MQC0213S",
           "there is no framing '%s'; give rdw, bdw, prefix, ftp or none, or leave --framing out",
           name);
    return false;
}

struct dump *dump_open_source(const struct source *source, const char *path, const char *framing,
                              const struct notifier *notifier)
{
    struct dump *dump = calloc(1, sizeof *dump);

    if (!dump) {
        notify_no_memory(notifier);
        return NULL;
    }
    dump->intake = (struct intake){.name = path, .notifier = notifier};
    dump->damage.intake = &dump->intake;
    dump->scanner.damage = &dump->damage;
    dump->scanner.keeps_framing = framing != NULL;
    if (!framing || find_framing(dump, framing))
        dump->stream = source->open(&dump->intake, path);
    if (dump->stream && start_records(dump, 0))
        return dump;
    if (dump->stream)
        refuse_as_not_smf(dump->stream, dump->named);
    dump_close(dump);
    return NULL;
}

struct dump *dump_open(const char *path, const char *framing, const struct notifier *notifier)
{
    return dump_open_source(source_for(path), path, framing, notifier);
}

const char *dump_framing_name(size_t index)
{
    return framing_at(index) ? framing_at(index)->name : NULL;
}

/*
 * Catches a small file that unpacks to one record over and over. The limit on expansion cannot,
 * since real records of idle tasks compress just as well.
 */
static bool repeats_without_end(struct repetition *repetition, struct bytes record)
{
    struct bytes body = bytes_part(record, WORD_SIZE, record.length - WORD_SIZE);
    bool same_header =
        body.length == repetition->length && memcmp(body.data, repetition->body, HEADER_SIZE) == 0;

    if (same_header && memcmp(body.data, repetition->body, body.length) == 0) {
        repetition->bytes += record.length;
        return repetition->bytes > REPEAT_LIMIT;
    }
    /* To save time, the whole record is kept only when its header repeats the one before. */
    memcpy(repetition->body, body.data, same_header ? body.length : HEADER_SIZE);
    repetition->length = body.length;
    repetition->bytes = 0;
    return false;
}

static void note_record(struct dump *dump, struct bytes header)
{
    if (dump->listed != dump->scanner.framing)
        list_framing(dump);
    if (header_opens_dump(header) || header_closes_dump(header))
        dump->awaits_trailer = header_opens_dump(header);
}

static void finish(struct dump *dump, uint64_t offset)
{
    dump->finished = true;
    damage_sum_up(&dump->damage, offset);
    if (!dump->listed && dump->damage.places > 0 && !dump->damage.told_of_cut &&
        intake_abandon(&dump->intake))
        notify(dump->intake.notifier, "MQC0203E",
               "%s: has SMF headers but not one sound record; the transfer has changed the "
               "records. Send it again another way (FTP: binary, then quote site rdw)",
               dump->intake.name);
    if (dump->awaits_trailer && dump->damage.places == 0 && !dump->intake.abandoned)
        notify(dump->intake.notifier, "MQC0215I",
               "%s: has a dump header but no trailer, so it may have been cut off between two "
               "records; check that the extract and the transfer ended",
               dump->intake.name);
}

enum dump_status dump_next(struct dump *dump, struct raw_record *record)
{
    while (!dump->finished) {
        if (!scanner_next(&dump->scanner, record)) {
            uint64_t offset = scanner_offset(&dump->scanner);
            if (!start_joined_records(dump, offset))
                finish(dump, offset);
        } else if (dump->depth > 0 && repeats_without_end(&dump->repetition, record->bytes)) {
            intake_over_limit(&dump->intake, "it unpacks to over 16 MiB of one record repeated");
            finish(dump, record->offset);
        } else {
            note_record(dump, bytes_part(record->bytes, WORD_SIZE, HEADER_SIZE));
            return DUMP_RECORD;
        }
    }
    return dump->intake.abandoned ? DUMP_ABANDONED : DUMP_END;
}

void dump_reject(struct dump *dump, const char *cause)
{
    scanner_reject(&dump->scanner, cause);
}

struct dump_progress dump_progress(const struct dump *dump)
{
    const struct stream *stream = dump->stream;
    /* Checksums count only for a single container: an outer one may yet fail its own. */
    uint64_t checked = dump->depth == 1 ? stream->checked : 0;

    return (struct dump_progress){.bytes_read = dump->intake.stored_bytes,
                                  .bytes_total = dump->intake.stored_total,
                                  .damaged_places = dump->damage.places,
                                  .bytes_lost = dump->damage.bytes_lost,
                                  .tainted = dump->intake.tainted,
                                  .sound_offset = dump->scanner.base + checked};
}

bool dump_fails_checksum(const char *path, const char *framing)
{
    struct dump *dump = dump_open(path, framing, &silent_notifier);
    struct raw_record record;

    if (!dump)
        return false;
    while (dump_next(dump, &record) == DUMP_RECORD)
        continue;
    bool fails = dump->intake.tainted;
    dump_close(dump);
    return fails;
}

struct dump_form dump_form(const struct dump *dump)
{
    return dump->form;
}

const char *dump_name(const struct dump *dump)
{
    return dump->intake.name;
}

void dump_close(struct dump *dump)
{
    if (!dump)
        return;
    while (dump->stream)
        leave_container(dump);
    free(dump);
}
