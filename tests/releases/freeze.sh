#!/bin/sh
# Keeps what this build writes and offers, for released_test.c to hold later builds to.
# Run it once for each release, from the top of the tree: freeze.sh BUILD_DIRECTORY NAME
set -eu

PATH=$(cd "${1:?usage: freeze.sh BUILD_DIRECTORY NAME}" && pwd):$PATH
kept=$(pwd)/tests/releases/${2:?usage: freeze.sh BUILD_DIRECTORY NAME}
mkdir "$kept"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

mqcap-site cics --tasks 60 --definitions . >dump.smf
mqcap-site cics --tasks 60 --days-ago 1 >>dump.smf
mqcap load --quiet --db mq.db --queues queues.csv --apps apps.csv dump.smf
mqcap report --quiet --db mq.db --out reports

for file in reports/*.csv; do
    echo "${file#reports/} $(head -n 1 "$file" | tr -d '\r')"
done >"$kept/columns.txt"
for command in $(mqcap --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    mqcap "$command" --help | sed -n "s/^  \(--[a-z-]*\).*/$command \1/p"
done >"$kept/options.txt"
tar --owner 0 --group 0 --numeric-owner -cf - mq.db dump.smf queues.csv apps.csv |
    gzip -9n >"$kept/files.tar.gz"
