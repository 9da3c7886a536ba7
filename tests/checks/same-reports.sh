#!/bin/sh
# same-reports.sh CHECKED PROGRAM...: the main job must give just what is in CHECKED/expected.
# LACKS may name a file that this program does not write, and so does not list.
set -eu

checked=$1
shift
actual=$(mktemp -d)
trap 'rm -rf "$actual"' EXIT

sh "$(dirname "$0")/main-job.sh" "$checked/site" "$actual" "$@"
# Two folders of empty reports would agree too.
[ "$(wc -l <"$actual/fill-time.csv")" -gt 1 ]
if ! diff -rq ${LACKS:+-x "$LACKS" -x .mqcap-files} "$checked/expected" "$actual"; then
    diff -r "$checked/expected" "$actual" | head -n 20 | cut -c 1-300
    exit 1
fi
echo "The same reports from $*"
