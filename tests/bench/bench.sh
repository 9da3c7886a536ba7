#!/bin/sh
# The benchmark: each figure against its target. Needs hyperfine, GNU time, sqlite3 and gzip.
#
#     bench.sh BUILD_DIRECTORY [PART...]
#
# The parts are estate, cics, names, history, month, night, gzip and large; all by default.
# loads.sh and reports.sh say what each does. The settings:
#
#     MQSMFCSV            IBM's mqsmfcsv; without it, the ratios to it are left out
#     MQCAP_RELEASED      mqcap 1.0.0; without it, the ratio to it is left out
#     BENCH_TASKS         tasks in the cics dump, 48000; "large" has ten times as many
#     BENCH_INTERVAL      minutes between the records of the estate's day, 15
#     BENCH_NAMES         queue names that are pruned, 200000
#     BENCH_HISTORY_DAYS  days of the shortest history, 12; the others have 120 and 365, in proportion
#     BENCH_MONTH_DAYS    days of the estate's month, 30
#     BENCH_RUNS          runs of a command that takes about a second, 5
#     BENCH_LONG_RUNS     runs of one that takes several, 2; the longest run once
#     BENCH_DIR           where the files go, BUILD_DIRECTORY; they need 10 GB
#
# The targets are meant for the default sizes. A missed one is printed, and is no failure.
set -eu

ALL_PARTS='estate cics names history month night gzip large'
: "${BENCH_TASKS:=48000}" "${BENCH_INTERVAL:=15}" "${BENCH_NAMES:=200000}"
: "${BENCH_HISTORY_DAYS:=12}" "${BENCH_MONTH_DAYS:=30}" "${BENCH_RUNS:=5}" "${BENCH_LONG_RUNS:=2}"

build=${1:?usage: bench.sh BUILD_DIRECTORY [PART...]}
shift
parts=${*:-$ALL_PARTS}
export PATH="$build:$PATH" LC_ALL=C

# shellcheck source=tests/bench/measure.sh
. "$(dirname "$0")/measure.sh"
# shellcheck source=tests/bench/loads.sh
. "$(dirname "$0")/loads.sh"
# shellcheck source=tests/bench/reports.sh
. "$(dirname "$0")/reports.sh"

# full_path PROGRAM: prints nothing for an empty name.
full_path() {
    test -n "$1" || return 0
    path=$(command -v "$1") || fail "there is no such program: $1"
    echo "$(cd "$(dirname "$path")" && pwd)/$(basename "$path")"
}

for part in $parts; do
    case " $ALL_PARTS " in
    *" $part "*) ;;
    *) fail "no part is called $part; the parts are $ALL_PARTS" ;;
    esac
done
command -v hyperfine >/dev/null || fail "hyperfine is not installed"
MQSMFCSV=$(full_path "${MQSMFCSV:-}")
MQCAP_RELEASED=$(full_path "${MQCAP_RELEASED:-}")
export MQSMFCSV MQCAP_RELEASED

work=$(cd "${BENCH_DIR:-$build}" && pwd)/bench.$$
mkdir "$work"
trap 'rm -rf "$work"' EXIT
trap 'exit 12' HUP INT TERM
cd "$work"
for part in $parts; do
    "part_$part"
done
echo "Peak memory, over all the runs above"
show_peak_memory load 128
show_peak_memory report 256
