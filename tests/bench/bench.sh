#!/bin/sh
# The benchmark: each figure against its target. Needs hyperfine, GNU time, sqlite3 and gzip.
#
#     bench.sh BUILD_DIRECTORY [PART...]
#
# The parts are load, gzip, large, history, reports and outage; all by default. The settings:
#
#     MQSMFCSV            IBM's mqsmfcsv; without it, times are set against cat alone
#     BENCH_TASKS         tasks in the dump, 48000; "large" has ten times as many
#     BENCH_HISTORY_DAYS  days of history, 396
#     BENCH_OUTAGE_DAYS   days that "outage" reads, 30; a multiple of 10
#     BENCH_RUNS          timed runs of each short command, 10; long ones have 3
#     BENCH_DIR           where the files go, BUILD_DIRECTORY; "large" needs 6 GB there
#
# The targets are meant for the default sizes. A missed one is printed, and is no failure.
set -eu

build=${1:?usage: bench.sh BUILD_DIRECTORY [PART...]}
shift
parts=${*:-load gzip large history reports outage}
tasks=${BENCH_TASKS:-48000}
history_days=${BENCH_HISTORY_DAYS:-396}
outage_days=${BENCH_OUTAGE_DAYS:-30}
runs=${BENCH_RUNS:-10}
export PATH="$build:$PATH" LC_ALL=C

fail() {
    echo "bench: $1" >&2
    exit 12
}

calculate() {
    awk "BEGIN { printf \"%.6g\", $1 }"
}

# seconds COMMAND [PREPARATION [RUNS]]: the least wall time, since other work on the machine only
# ever adds to it. A command that fails ends the run.
seconds() {
    hyperfine --style none --warmup 1 --runs "${3:-$runs}" --prepare "${2:-:}" --command-name timed \
        --export-csv times.csv "$1" >hyperfine.log 2>&1 || {
        cat hyperfine.log >&2
        sh -c "${2:-:}; $1" >/dev/null || : # again, to show its messages
        fail "could not time: $1"
    }
    awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "min") at = i } NR == 2 { print $at }' \
        times.csv
}

# load_seconds ARGUMENTS [RUNS]: into a new database, which is left as new.db.
load_seconds() {
    seconds "mqcap load --quiet --db new.db $1" 'rm -f new.db*' "${2:-$runs}"
}

# show WHAT EXPRESSION UNIT [least|most TARGET]
show() {
    awk -v what="$1" -v value="$(calculate "$2")" -v unit="$3" -v bound="${4:-}" -v target="${5:-}" '
    BEGIN {
        printf "  %-46s %9.3f %s", what, value, unit
        if (bound != "") {
            met = bound == "least" ? value + 0 >= target + 0 : value + 0 <= target + 0
            printf "%s at %-5s %-4s %s", substr("    ", length(unit)), bound, target, met ? "met" : "MISSED"
        }
        print ""
    }'
}

show_peak_memory() {
    rm -f new.db*
    env time -f %M -o memory.txt mqcap load --quiet --db new.db "$1"
    show "peak memory" "$(cat memory.txt) / 1024" MiB most 128
}

# show_database_size WHAT TARGET
show_database_size() {
    show "$1" "100 * $(wc -c <new.db) / $(wc -c <night.smf)" % most "$2"
}

# Makes the dump, and times the yardsticks on it, once.
need_night() {
    test ! -f night.smf || return 0
    mqcap-site cics --tasks "$tasks" --definitions cics >night.smf
    sync
    echo "$tasks CICS tasks"
    show "the dump" "$(wc -c <night.smf) / 1e6" MB
    cat_s=$(seconds 'cat night.smf')
    show cat "$cat_s" s
    test -n "$peer" || return 0
    peer_s=$(seconds "\"\$peer\" -i night.smf -o peer" 'rm -rf peer; mkdir peer' 3)
    show mqsmfcsv "$peer_s" s
    rm -rf peer
}

# show_load WHAT SECONDS TARGET
show_load() {
    show "$1" "$2" s
    show "$1 / cat" "$2 / $cat_s" x
    test -z "$peer" || show "mqsmfcsv / $1" "$peer_s / $2" x least "$3"
}

part_load() {
    need_night
    echo "Loading"
    load_s=$(load_seconds night.smf)
    show_load load "$load_s" 10
    show_database_size "database / dump" 15
    summary_s=$(load_seconds '--summary-only night.smf')
    show_load "load --summary-only" "$summary_s" 30
    show_database_size "database / dump, with --summary-only" 2
    show_peak_memory night.smf
}

part_gzip() {
    need_night
    gzip -c night.smf >night.smf.gz
    echo "Loading a gzipped dump"
    inflate_s=$(seconds 'inflate night.smf.gz')
    gzip_s=$(load_seconds night.smf.gz)
    gzip_summary_s=$(load_seconds '--summary-only night.smf.gz')
    show "zlib alone" "$inflate_s" s
    show "load / zlib alone" "$gzip_s / $inflate_s" x most 1.3
    show "load --summary-only / zlib alone" "$gzip_summary_s / $inflate_s" x most 1.3
}

part_large() {
    need_night
    mqcap-site cics --tasks $((10 * tasks)) >large.smf
    sync
    echo "Loading ten times as much"
    small_s=$(load_seconds night.smf)
    large_s=$(load_seconds large.smf 3)
    show load "$large_s" s
    show "load / load of the small dump" "$large_s / $small_s" x most 11
    mqcap-site cics --tasks "$tasks" --days-ago 1 >>large.smf
    show "the dump, with another night joined on" "$(wc -c <large.smf) / 2 ^ 30" GiB
    show_peak_memory large.smf
    loaded=$(sqlite3 new.db 'SELECT count(*) FROM wtas')
    show "tasks lost or doubled" "sqrt(($loaded - 11 * $tasks) ^ 2)" "" most 0
    rm -f large.smf new.db*
}

make_history() {
    mqcap-site history --days "$history_days" --days-ago 7 |
        mqcap load --quiet --db history.db --summary-only -
    for days_ago in 7 6 5 4 3 2 1; do
        mqcap-site cics --tasks "$tasks" --days-ago $days_ago |
            mqcap load --quiet --db history.db --summary-only -
    done
    mqcap prune --quiet --db history.db --keys 7d --minutes 7d
}

part_history() {
    need_night
    make_history
    echo "A night after $history_days days of history"
    show "the history" "$(wc -c <history.db) / 1e6" MB
    empty_s=$(load_seconds night.smf)
    full_s=$(seconds 'mqcap load --quiet --db full.db night.smf' \
        'rm -f full.db*; cp history.db full.db; sync')
    show "load / load into an empty database" "$full_s / $empty_s" x most 1.5
    report='mqcap report --quiet --out reports --queues cics/queues.csv --apps cics/apps.csv --last 12h'
    empty_s=$(seconds "$report --db new.db")
    full_s=$(seconds "$report --db full.db")
    show "all reports" "$full_s" s
    show "all reports / those with no history" "$full_s / $empty_s" x most 1.5
    rm -f history.db* full.db*
}

# load_estate DAYS INTERVAL
load_estate() {
    rm -f estate.db*
    mqcap-site estate --days "$1" --interval "$2" --definitions estate |
        mqcap load --quiet --db estate.db --summary-only -
    mqcap load --quiet --db estate.db --queues estate/queues.csv --apps estate/apps.csv
}

part_reports() {
    need_night
    load_estate 1 15
    echo "A day of 20 queue managers and 5,000 queues"
    reports_s=$(seconds 'mqcap report --quiet --db estate.db --out reports' : 3)
    show "all reports" "$reports_s" s
    show "all reports / cat" "$reports_s / $cat_s" x
    test -z "$peer" || show "all reports / mqsmfcsv" "$reports_s / $peer_s" x most 2
    show "the page" "$(wc -c <reports/index.html) / 1e6" MB most 5
}

part_outage() {
    load_estate "$outage_days" 60
    echo "$outage_days days of 20 queue managers and 5,000 queues"
    report='mqcap report --quiet --db estate.db outage'
    tenth_s=$(seconds "$report --last $((outage_days / 10))d" : 3)
    whole_s=$(seconds "$report" : 3)
    show outage "$whole_s" s
    show "outage / outage on a tenth of the days" "$whole_s / $tenth_s" x most 11
}

for part in $parts; do
    case $part in
    load | gzip | large | history | reports | outage) ;;
    *) fail "no part is called $part; there are load, gzip, large, history, reports and outage" ;;
    esac
done
command -v hyperfine >/dev/null || fail "hyperfine is not installed"
peer=${MQSMFCSV:-}
if [ -n "$peer" ]; then
    peer=$(command -v "$peer") || fail "MQSMFCSV does not name a program: $MQSMFCSV"
    peer=$(cd "$(dirname "$peer")" && pwd)/$(basename "$peer")
fi
export peer

work=$(cd "${BENCH_DIR:-$build}" && pwd)/bench.$$
mkdir "$work"
trap 'rm -rf "$work"' EXIT
trap 'exit 12' HUP INT TERM
cd "$work"
for part in $parts; do
    "part_$part"
done
