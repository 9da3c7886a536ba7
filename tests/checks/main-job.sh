#!/bin/sh
# main-job.sh SITE OUT PROGRAM...: loads the made-up site, then writes its reports and an export
# to OUT. It works in a new folder, away from the checkout. The paths are absolute.
# Real dumps and events, where SITE/real has them, get reports of their own.
set -eu

site=$1
out=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$@" load --quiet --summary-only - <"$site/history.smf.gz"
"$@" run --out "$out" --queues "$site/queues.csv" --apps "$site/apps.csv" \
    --structures "$site/structures.csv" "$site/recent.smf"
"$@" export --quiet --out "$out/export" qpst qjst wtid wq queue_hour

if [ -d "$site/real" ]; then
    cat "$site"/real/*.json |
        "$@" run --quiet --db real.db --out "$out/real" --events - "$site"/real/*.dat
fi
