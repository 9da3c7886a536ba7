#!/bin/sh
# code-pages.sh CHECKED PROGRAM...: --codepage must work with the tables that are built in.
set -eu

site=$1/site
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The byte 4A in place of the A of PAY. It is Ä in code page 273, and [ in 500.
LC_ALL=C sed 's/\xD7\xC1\xE8\x4B/\xD7\x4A\xE8\x4B/g' "$site/recent.smf" >dump
for page in 273:Ä '500:['; do
    "$@" load --quiet --summary-only --db "${page%:*}.db" --codepage "${page%:*}" dump
    "$@" report --db "${page%:*}.db" residency | grep -cF ",P${page#*:}Y.REQUEST,"
done
"$@" load --codepage 850 dump 2>&1 | grep MQC0302S
