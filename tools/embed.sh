#!/bin/sh
# Writes C source that holds the files named, as common/embedded.h declares them.
set -eu

echo '#include "common/embedded.h"'
number=0
for file in "$@"; do
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done
echo 'const struct embedded_file embedded_files[] = {'
number=0
for file in "$@"; do
    echo "{\"$file\", (const char *)file_$number, sizeof file_$number - 1},"
    number=$((number + 1))
done
echo '{0, 0, 0}};'
