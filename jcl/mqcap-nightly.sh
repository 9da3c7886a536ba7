#!/bin/sh
# Loads the dumps that have arrived, reports on yesterday, and prunes. It prints nothing unless
# something needs attention, and ends with mqcap's highest code.
#
# Usage: mqcap-nightly.sh FOLDER
#
# FOLDER/incoming  where dumps arrive          FOLDER/mq.db    the database
# FOLDER/loaded    dumps that were loaded      FOLDER/reports  a folder for each day's run
# FOLDER/refused   dumps that were refused     FOLDER/queues.csv, queues.txt, apps.csv,
#                                              structures.csv and thresholds.csv, if there are any
set -u

: "${MQCAP_SETTLE_MINUTES:=10}" # a file that changed since then may still be arriving
: "${MQCAP_FAIL_ON:=critical}"  # the least severe finding that needs attention
: "${MQCAP_DUMP_DAYS:=14}"      # how long loaded dumps are kept
: "${MQCAP_LOAD:=}"             # more options for loading a dump, such as --summary-only
: "${MQCAP_PRUNE=--detail 3d --keys 14d --minutes 35d --all 13mo}" # empty keeps everything

highest=0

note_code() {
    [ "$1" -le "$highest" ] || highest=$1
}

# Past code 8 the database or the program cannot be used, and the dumps wait for the next run.
step() {
    mqcap "$@" --db mq.db --quiet
    code=$?
    [ "$code" -le 8 ] || exit 12
    note_code "$code"
}

is_unfinished() {
    case $1 in
    *.part | *.partial | *.filepart | *.tmp) return 0 ;;
    esac
    [ -n "$(find -H "$1" -mmin "-$MQCAP_SETTLE_MINUTES")" ]
}

# The run's own folder dates the dump, which may belong to the user who sent it.
put_away() {
    place=$2/$started${1#incoming}
    mkdir -p "${place%/*}" && mv -f "$1" "$place" || exit 12
}

load_dump() {
    # shellcheck disable=SC2086 # It holds several options.
    step load $MQCAP_LOAD "$1"
    if [ "$code" -le 4 ]; then
        put_away "$1" loaded
    else
        put_away "$1" refused
        echo "$1 is now $PWD/$place" >&2
    fi
}

load_arrivals() {
    for dump in "$1"/*; do
        if [ -d "$dump" ] && [ -L "$dump" ]; then
            echo "$PWD/$dump is a link, and is not followed: dumps are moved, and later removed" >&2
            note_code 4
        elif [ -d "$dump" ]; then
            load_arrivals "$dump"
        elif [ ! -f "$dump" ]; then
            continue
        elif ! is_unfinished "$dump"; then
            load_dump "$dump"
        elif [ -n "$(find "$dump" -mtime +0)" ]; then
            echo "$PWD/$dump has been unfinished for over a day; send it again, or remove it" >&2
            note_code 4
        fi
    done
}

# Stored, so that a file with an error leaves the last sound one to serve.
load_tables() {
    for table in queues.csv queues.txt apps.csv structures.csv; do
        [ ! -f "$table" ] || set -- "$@" "--${table%.*}" "$table"
    done
    [ $# -eq 0 ] || step load "$@"
}

report() {
    [ ! -f thresholds.csv ] || set -- "$@" --thresholds thresholds.csv
    step report "$@"
}

if [ $# -ne 1 ]; then
    echo 'usage: mqcap-nightly.sh FOLDER' >&2
    exit 12
fi
CDPATH='' cd "$1" && mkdir -p incoming loaded refused reports || exit 12
started=$(date +%Y-%m-%d-%H%M%S)

load_arrivals incoming
if [ ! -f mq.db ]; then
    echo "no dump has been loaded from $PWD/incoming yet" >&2
    note_code 4
    exit "$highest"
fi
load_tables
folder=reports/${started%-*}
report --out "$folder" --from yesterday --to today --history 90d --fail-on "$MQCAP_FAIL_ON"
[ "$code" -eq 0 ] || echo "that is about yesterday's reports, in $PWD/$folder" >&2
# shellcheck disable=SC2086 # It holds several options.
[ -z "$MQCAP_PRUNE" ] || step prune $MQCAP_PRUNE
find loaded/. ! -name . -prune -type d -mtime "+$MQCAP_DUMP_DAYS" -exec rm -rf {} + || note_code 4
exit "$highest"
