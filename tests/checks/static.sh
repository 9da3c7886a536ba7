#!/bin/sh
# static.sh CHECKED ARCHIVE: the archive's program needs no library, and gives the same reports.
set -eu

checks=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

tar -xzf "$2" -C "$work" --strip-components 1
test -s "$work/licences/libcsv.txt"
sh "$checks/same-reports.sh" "$1" "$work/mqcap"
sh "$checks/code-pages.sh" "$1" strace -f -o "$work/opened" -A -e trace=openat "$work/mqcap"
grep -q 273.db "$work/opened"
if grep -E 'gconv|\.so[."]' "$work/opened"; then
    echo "The program looked for those files, which another machine may lack." >&2
    exit 1
fi
