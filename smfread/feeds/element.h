/* One element of an amqsrua publication: [object] description value. */
#ifndef SMFREAD_FEEDS_ELEMENT_H
#define SMFREAD_FEEDS_ELEMENT_H

#include "smfread/feeds/text_input.h"

enum {
    LABEL_SIZE = 200,
    VALUE_SIZE = 64,
};

/* The elements that have an object, by their class and type. */
enum element_id {
    Q_OPENS,
    Q_CLOSES,
    Q_INQUIRES,
    Q_SETS,
    Q_PUTS,
    Q_PUT_BYTES,
    Q_OTHER_PUTS,
    Q_PERSISTENT_PUTS,
    Q_OTHER_PUT1S,
    Q_PERSISTENT_PUT1S,
    Q_OTHER_PUT_BYTES,
    Q_PERSISTENT_PUT_BYTES,
    Q_AVOIDED_PUTS,
    Q_AVOIDED_BYTES,
    Q_CONTENTION,
    Q_ROLLED_BACK_PUTS,
    Q_ALL_GETS,
    Q_GET_BYTES,
    Q_OTHER_GETS,
    Q_PERSISTENT_GETS,
    Q_OTHER_GET_BYTES,
    Q_PERSISTENT_GET_BYTES,
    Q_OTHER_BROWSES,
    Q_PERSISTENT_BROWSES,
    Q_OTHER_BROWSE_BYTES,
    Q_PERSISTENT_BROWSE_BYTES,
    Q_FAILED_GETS,
    Q_EMPTY_GETS,
    Q_TRUNCATED_GETS,
    Q_FAILED_BROWSES,
    Q_EMPTY_BROWSES,
    Q_TRUNCATED_BROWSES,
    Q_ROLLED_BACK_GETS,
    Q_EXPIRED,
    Q_PURGES,
    Q_WAIT,
    Q_DEPTH,
    APP_INSTANCES,
    APP_MOVABLE,
    APP_SHORTFALL,
    APP_STARTED,
    APP_MOVES_BEGUN,
    APP_MOVES,
    APP_ENDED_MOVING,
    APP_ENDED,
    ELEMENT_UNKNOWN
};

struct element {
    int64_t line;
    enum element_id id;
    char object[MQ_NAME_SIZE]; /* empty where there is none, or it could not be told */
    char description[LABEL_SIZE];
    char value[VALUE_SIZE]; /* a JSON number, unless it is a log sequence number */
    const char *unit;       /* or NULL */
};

/* False where the line, which is trimmed and is changed, is not an element. */
bool element_read(char *line, struct element *element);

/* Whether a line that could not be read was meant as an element that a report uses. */
bool element_is_named_in(const char *line);

/* If the description starts with `object`, moves that name to the element's object. Else false. */
bool element_claim(struct element *element, const char *object);

/*
 * Names the type of a known element by the type's first element. MQ publishes each type separately.
 */
enum element_id element_type(enum element_id id);

/* CPU, DISK, STATMQI, STATQ or STATAPP; "" where it cannot be told. */
const char *element_class(const struct element *element);

#endif
