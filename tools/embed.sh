#!/bin/sh
# Writes C source that holds the files named, as common/embedded.h declares them.
# NAME=FILE gives a file another name.
# Each byte is an octal escape, which no compiler converts to another code page. A string compiles
# many times faster than a list of numbers.
set -eu
export LC_ALL=C

echo '#include "common/embedded.h"'
number=0
for file in "$@"; do
    echo "static const char file_${number}[] ="
    od -An -v -to1 "${file#*=}" | sed 's/ *$//; /^$/d; s/^ */ /; s/  */\\/g; s/.*/"&"/'
    echo '"";'
    number=$((number + 1))
done
echo 'const struct embedded_file embedded_files[] = {'
number=0
for file in "$@"; do
    echo "{\"${file%%=*}\", file_$number, sizeof file_$number - 1},"
    number=$((number + 1))
done
echo '{0, 0, 0}};'
