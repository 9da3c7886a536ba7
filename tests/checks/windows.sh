#!/bin/sh
# windows.sh CHECKED ZIP LINUX: runs the zip's program under wine, beside the program for Linux.
# The paths are absolute. ONLY may name some of the checks below.
set -eu

checks=$(cd "$(dirname "$0")" && pwd)
checked=$1
site=$1/site
linux=$3
work=$(mktemp -d)
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
cd "$work"

unzip -q "$2"
mv mqcap-*/* .
mqcap() {
    wine "$work/mqcap.exe" "$@"
}

# Runs one line as cmd.exe would.
typed() {
    printf '%s\r\n' "@$1" >typed.bat
    wine cmd /c typed.bat
}

# ends_with CODE COMMAND...: its messages are left in the file "messages".
ends_with() {
    wanted=$1
    shift
    code=0
    "$@" 2>messages || code=$?
    [ "$code" -eq "$wanted" ] || { cat messages && echo "Code $code, not $wanted: $*" && exit 1; }
}

# same_as_linux DATABASE: two reports from it, by way of standard output.
same_as_linux() {
    mqcap report --quiet --db "$1" queues | cmp - queues.csv
    mqcap report --db "$1" --format xlsx buffer-pools | cmp - pools.xlsx
}

needs_only_windows() {
    test -s licences/libcsv.txt
    test -s docs/install.md
    [ "$(objdump -p mqcap.exe | sed -n 's/.*DLL Name: //p' | xargs)" = 'KERNEL32.dll msvcrt.dll' ]
}

gives_the_same_reports() {
    sh "$checks/same-reports.sh" "$checked" wine "$work/mqcap.exe"
    sh "$checks/code-pages.sh" "$checked" wine "$work/mqcap.exe"
}

moves_a_database_both_ways() {
    same_as_linux linux.db
    mqcap load --quiet --db windows.db "$site/recent.smf"
    "$linux" report --db windows.db queues | cmp - queues.csv
    mqcap merge --quiet --db merged.db linux.db windows.db
    mqcap prune --quiet --db merged.db --detail 1h
    "$linux" report --db merged.db queues | cmp - queues.csv
    ends_with 8 mqcap merge --db linux.db '.\LINUX.DB'
}

takes_any_path() {
    folder='Büro 日本/Ωμέγα данные'
    mkdir -p "$folder"
    cp "$site/recent.smf" "$folder/дамп 1.smf"
    echo 'SELECT 1 AS n' >"$folder/one.sql"
    path=$(winepath --windows "$folder")
    mqcap load --quiet --db "$path\\база #1.db" "$path\\дамп 1.smf"
    SQLITE_TMPDIR=$path same_as_linux "$path\\база #1.db"
    mqcap report --quiet --db "$path\\база #1.db" --reports "$path" --out "$path\\a\\報告\\" one
    test -s "$folder/a/報告/one.csv"
    test -s "$folder/a/報告/capacity.xlsx"
}

expands_wildcards_only_for_files() {
    mkdir -p dumps/folder.smf
    cp "$site/recent.smf" dumps/a_1.smf
    cp "$site/recent.smf" dumps/B_2.SMF
    echo 'not a dump' | tee dumps/a_1.smfx dumps/ax1.smf >PAY.txt
    ends_with 0 typed 'mqcap load --db wild.db --summary-only dumps\?_*.smf'
    grep -E ' ([0-9]+) records stored, \1 duplicates' messages
    typed 'mqcap report --db wild.db queues --queue PAY.*' | grep -c PAY.REQUEST
    ends_with 8 typed 'mqcap inspect dumps\*.none'
}

names_a_report_that_is_open() {
    mqcap report --quiet --db linux.db --out out log residency
    echo old | tee out/log.csv >out/residency.csv
    # cmd.exe holds a redirected file as Excel does: others may only read it.
    ends_with 8 typed 'mqcap report --db linux.db --out out log residency <out\log.csv'
    grep 'MQC0629E log.csv' messages
    [ "$(grep -lx old out/*)" = out/log.csv ]
    test -s out/residency.csv
    test -s out/index.html
    mqcap report --quiet --db linux.db --out out log
    [ "$(echo out/log.*)" = out/log.csv ]
    grep -c qmgr out/log.csv

    mqcap export --quiet --db linux.db --out tables qpst qjst
    rm tables/qjst.csv
    ends_with 8 typed 'mqcap export --db linux.db --out tables qpst qjst <tables\qpst.csv'
    grep 'MQC0629E qpst.csv' messages
    test -s tables/qjst.csv
}

# on_terminal COLUMNS LINE: what the line shows there, less blanks. Wine makes a console of it.
# The console is a process of its own, so the terminal and its input stay open until that has ended.
on_terminal() {
    script -qec "stty cols $1 rows 200; $2; wineserver --wait" /dev/null 0<>keyboard |
        sed 's/\x1b\[[?0-9;]*[a-zA-Z]//g' | tr -d ' \r' | grep .
}

# On a console the last column is left free.
fits_the_console() {
    mkfifo keyboard
    report='report --quiet --db linux.db buffer-pools'
    on_terminal 60 "wine mqcap.exe $report" >narrow
    on_terminal 59 "'$linux' $report" | diff - narrow
    on_terminal 200 "wine mqcap.exe inspect Ωδ.smf; wine mqcap.exe $report" >wide
    tail -n +2 wide | ends_with 1 cmp -s narrow -
    grep 'Ωδ.smf' wide
}

# The load is given all but the end of its input, so it is still at work when it is killed.
survives_a_killed_load() {
    mkfifo pipe
    wine mqcap.exe load --quiet --db killed.db - <pipe &
    loader=$!
    exec 3>pipe
    head -c -1000000 "$site/recent.smf" >&3
    ends_with 12 mqcap load --db killed.db --wait 1s "$site/recent.smf"
    grep 'another job' messages
    kill -KILL "$loader"
    ends_with 137 wait "$loader"
    exec 3>&-
    mqcap load --quiet --db killed.db "$site/recent.smf"
    same_as_linux killed.db
}

"$linux" load --quiet --db linux.db "$site/recent.smf"
"$linux" report --quiet --db linux.db queues >queues.csv
"$linux" report --db linux.db --format xlsx buffer-pools >pools.xlsx
wineboot --init >/dev/null 2>&1
for check in ${ONLY:-needs_only_windows gives_the_same_reports moves_a_database_both_ways \
    takes_any_path expands_wildcards_only_for_files names_a_report_that_is_open \
    fits_the_console survives_a_killed_load}; do
    echo "-- $check"
    "$check"
done
