# The parts of the benchmark that time a load, or the whole nightly job. bench.sh reads this file.

# measure_load NAME RUNS ARGUMENTS: into a new database, which is left as new.db.
measure_load() {
    measure "$1" "$2" "mqcap load --quiet --db new.db $3" 'rm -f new.db*'
}

# measure_run SITE RUNS: a load into a new database, and then all reports.
measure_run() {
    measure "report-run-$1" "$2" \
        "mqcap run --quiet --db new.db --out reports --queues $1/queues.csv --apps $1/apps.csv $1.smf" \
        'rm -rf new.db* reports'
}

# measure_peer SITE
measure_peer() {
    show "the dump" "$(bytes "$1.smf") / 1e6" MB
    test -n "$MQSMFCSV" || return 0
    measure peer "$BENCH_LONG_RUNS" "\"\$MQSMFCSV\" -i $1.smf -o peer" 'rm -rf peer; mkdir peer'
    rm -rf peer
    show mqsmfcsv "$(wall peer)" s
}

# show_against_peer WHAT NAME TARGET
show_against_peer() {
    show "$1" "$(wall "$2")" s
    test -z "$MQSMFCSV" || show "mqsmfcsv / $1" "$(wall peer) / $(wall "$2")" x least "$3"
}

# show_database_size WHAT SITE TARGET
show_database_size() {
    show "$1" "100 * $(bytes new.db) / $(bytes "$2.smf")" % most "$3"
}

need_cics() {
    test ! -f cics.smf || return 0
    mqcap-site cics --tasks "$BENCH_TASKS" --definitions cics >cics.smf
    sync
}

# Few tasks that run all day.
part_estate() {
    echo "estate: a day of 20 queue managers and 5,000 queues"
    mqcap-site estate --interval "$BENCH_INTERVAL" --definitions estate >estate.smf
    sync
    measure_peer estate
    measure_run estate "$BENCH_LONG_RUNS"
    show_against_peer run report-run-estate 1.5
    show "the page" "$(bytes reports/index.html) / 1e6" MB most 5
    measure_load load-estate "$BENCH_RUNS" estate.smf
    show_against_peer load load-estate 6
    show_database_size "database / dump" estate 20
    rm -rf estate.smf new.db* reports
}

# Many short tasks.
part_cics() {
    echo "cics: $BENCH_TASKS short tasks"
    need_cics
    measure_peer cics
    measure_run cics "$BENCH_RUNS"
    show_against_peer run report-run-cics 10
    measure_load load-cics "$BENCH_RUNS" cics.smf
    show_against_peer load load-cics 12
    show_database_size "database / dump" cics 15
    measure_load load-cics-summary "$BENCH_RUNS" '--summary-only cics.smf'
    show_against_peer "load --summary-only" load-cics-summary 40
    show_database_size "database / dump, with --summary-only" cics 2
}

# A compressed dump should cost little more than unpacking it.
part_gzip() {
    echo "gzip: the cics dump, compressed"
    need_cics
    gzip -c cics.smf >cics.gz
    measure inflate "$BENCH_RUNS" 'inflate cics.gz'
    measure_load load-gzip "$BENCH_RUNS" cics.gz
    measure_load load-gzip-summary "$BENCH_RUNS" '--summary-only cics.gz'
    show "zlib alone" "$(wall inflate)" s
    show "load / zlib alone" "$(wall load-gzip) / $(wall inflate)" x most 1.3
    show "load --summary-only / zlib alone" "$(wall load-gzip-summary) / $(wall inflate)" x most 1.3
    rm -f cics.gz
}

# Time should grow in step with the dump, and memory not at all. It ends with a file over 4 GiB.
part_large() {
    echo "large: ten times the cics dump"
    need_cics
    mqcap-site cics --tasks $((10 * BENCH_TASKS)) >large.smf
    sync
    measure_load load-small "$BENCH_RUNS" cics.smf
    measure_load load-large "$BENCH_LONG_RUNS" large.smf
    show load "$(wall load-large)" s
    show "load / load of the cics dump" "$(wall load-large) / $(wall load-small)" x most 11
    mqcap-site cics --tasks "$BENCH_TASKS" --days-ago 1 >>large.smf
    show "the dump, with another night joined on" "$(bytes large.smf) / 2 ^ 30" GiB
    measure_load load-largest 1 large.smf
    loaded=$(sqlite3 new.db 'SELECT count(*) FROM wtas')
    show "tasks lost or doubled" "sqrt(($loaded - 11 * $BENCH_TASKS) ^ 2)" "" most 0
    rm -f large.smf new.db*
}
