# How the benchmark measures and prints. bench.sh reads this file.
#
# Each measurement has a name. Those that start with load- count towards the peak memory of loads,
# and those that start with report- towards that of reports.

fail() {
    echo "bench: $1" >&2
    exit 12
}

# measure NAME RUNS COMMAND [PREPARATION]: a command that fails ends the benchmark.
measure() {
    rm -f "$1.usage"
    hyperfine --style none --runs "$2" --prepare "${4:-:}" --command-name timed \
        --export-csv "$1.times" "env time -a -o $1.usage -f '%M %U %S' $3 2>messages" \
        >hyperfine.log 2>&1 || {
        cat hyperfine.log messages >&2
        fail "could not time: $3"
    }
}

# wall NAME: seconds. It takes the least, since other work on the machine only ever adds to it.
wall() {
    awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "min") at = i } NR == 2 { print $at }' \
        "$1.times"
}

# cpu NAME: the least seconds of CPU, user and system, on all threads.
cpu() {
    awk 'NR == 1 || $2 + $3 < least { least = $2 + $3 } END { print least }' "$1.usage"
}

bytes() {
    wc -c <"$1"
}

# generate SITE [OPTION...]: for the start of a pipe, where the shell would hide a failure.
generate() {
    mqcap-site "$@" || : >generator.failed
}

# load_piped DATABASE: loads what generate writes. It is not timed, but its memory counts.
load_piped() {
    env time -a -o "load-${1%.db}.usage" -f %M mqcap load --quiet --summary-only --db "$1" -
    test ! -f generator.failed || fail "mqcap-site failed"
}

# show WHAT EXPRESSION UNIT [least|most TARGET]
show() {
    awk -v what="$1" -v unit="$3" -v bound="${4:-}" "BEGIN { value = $2; target = ${5:-0} }"'
    BEGIN {
        printf "  %-46s %9.3f %s", what, value, unit
        if (bound != "") {
            met = bound == "least" ? value >= target : value <= target
            printf "%s at %-5s %-4.3g %s", substr("    ", length(unit)), bound, target, met ? "met" : "MISSED"
        }
        print ""
    }'
}

# show_peak_memory load|report TARGET: the highest of that kind, and which measurement had it.
show_peak_memory() {
    set -- "$2" "$1"-*.usage
    test -f "$2" || return 0
    target=$1
    shift
    highest=$(awk '$1 > most { most = $1; name = FILENAME } END { print most, name }' "$@")
    highest=${highest%.usage}
    show "${highest#* }" "${highest% *} / 1024" MiB most "$target"
}
