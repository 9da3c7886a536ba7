#!/bin/sh
# manual-page.sh PROGRAM: writes mqcap(1) from the program's --help, so that the two agree.
set -eu

program=$1
commands=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')

# Text as roff reads it: a hyphen stays a hyphen, and no line passes for a request.
escape() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/^\./\\\&./'
}

# The entries of a list in the help, one to a line: the term, a tab, the text.
entries() {
    sed -n "/^$1:/,/^\$/p" | awk '
        function flush() { if (term != "") print term "\t" substr(text, 2) }
        /^  [^ ]/ {
            flush()
            term = substr($0, 3); sub(/  .*/, "", term)
            text = ""; $0 = substr($0, 3 + length(term))
        }
        term != "" && NF > 0 { $1 = $1; text = text " " $0 }
        END { flush() }'
}

tagged_paragraphs() {
    escape | awk -F '\t' '{ print ".TP\n\\fB" $1 "\\fR\n" $2 }'
}

describe() {
    help=$("$program" "$1" --help | escape)
    printf '.SS "%s"\n' "$(printf '%s\n' "$help" | sed -n '1s/^Usage: //p')"
    printf '%s\n' "$help" | sed -n '3,/^$/p' | sed '/^$/d'
    printf '.PP\nOptions:\n'
    "$program" "$1" --help | entries Options | sed 's/[[:blank:]].*//' | escape
    printf '.PP\n.nf\n%s\n.fi\n' "$(printf '%s\n' "$help" | sed -n '$p')"
}

cat <<'HEAD'
.\" Written by make manual-page. Change cli/options.c or cli/commands.c, not this file.
.TH MQCAP 1 2026-12-25 mqcap "User Commands"
.nh
.ad l
.SH NAME
mqcap \- capacity planning for IBM MQ for z/OS, from SMF 115 and 116 records
.SH SYNOPSIS
.B mqcap
.I COMMAND
.RI [ options ]
.RI [ operands ]
.SH DESCRIPTION
.B mqcap
loads SMF dumps into an SQLite database and answers a planner's questions from it:
how near buffer pools come to running out, how long messages wait, how soon a queue would fill,
and how large page sets and CF structures must be.
Messages go to standard error, each with an id that the manual lists with its remedy.
.SH COMMANDS
HEAD
for command in $commands; do describe "$command"; done
echo .SH OPTIONS
for command in $commands; do "$program" "$command" --help | entries Options; done |
    LC_ALL=C sort -u | tagged_paragraphs
echo .SH EXIT STATUS
echo The highest that applies.
"$program" --help | entries 'Exit codes' | tagged_paragraphs
cat <<'TAIL'
.SH FILES
Below the prefix, which is /usr or /usr/local unless another was chosen:
.TP
.I share/doc/mqcap
The manual; begin with README.md.
.TP
.I share/mqcap/jcl
Jobs that extract and ship the records, and samples for cron.
.TP
.I share/mqcap/copybooks
The record layouts, as COBOL copybooks.
.SH SEE ALSO
.BR sqlite3 (1)
TAIL
