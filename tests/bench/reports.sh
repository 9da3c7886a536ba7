# The parts of the benchmark in which the database already holds much. bench.sh reads this file.

# measure_reports NAME RUNS DATABASE SITE [OPTIONS]: all reports, with the site's definitions.
measure_reports() {
    measure "$1" "$2" \
        "mqcap report --quiet --db $3 --out reports --queues $4/queues.csv --apps $4/apps.csv ${5:-}" \
        'rm -rf reports'
}

# Queues that are long gone should cost nothing.
part_names() {
    echo "names: a small day, after $BENCH_NAMES old queue names were pruned"
    generate names --tasks "$BENCH_NAMES" --days-ago 30 | load_piped names.db
    stored=$(sqlite3 names.db 'SELECT count(DISTINCT name) FROM queue')
    test "$stored" = "$BENCH_NAMES" || fail "$stored queue names were stored, not $BENCH_NAMES"
    for database in no-names names; do
        generate history --days 1 --definitions day | load_piped $database.db
        mqcap prune --quiet --db $database.db --all 7d
        measure_reports report-$database "$BENCH_RUNS" $database.db day
        wc -l <reports/queues.csv >$database.rows
    done
    cmp -s names.rows no-names.rows || fail "pruned queues are still in the reports"
    show "all reports" "$(wall report-names)" s
    show "all reports / those with no old names" "$(wall report-names) / $(wall report-no-names)" \
        x most 1.2
    rm -f names.db* no-names.db*
}

# need_history DAYS: makes history-DAYS.db, which ends a week before the cics dump.
need_history() {
    test -f "history-$1.db" ||
        generate history --days "$1" --days-ago 7 --definitions history | load_piped "history-$1.db"
}

# measure_history DAYS RUNS
measure_history() {
    need_history "$1"
    measure_reports "report-history-$1" "$2" "history-$1.db" history
    show "CPU for $1 days" "$(cpu "report-history-$1")" s
}

days_of_year() {
    echo $((BENCH_HISTORY_DAYS * 365 / 12))
}

# CPU should grow in step with the period, give or take a tenth. Each period has its own database.
part_history() {
    echo "history: all reports on longer and longer periods"
    shortest=$BENCH_HISTORY_DAYS
    measure_history "$shortest" "$BENCH_LONG_RUNS"
    for days in $((10 * shortest)) "$(days_of_year)"; do
        measure_history "$days" 1
        show "CPU for $days days / that for $shortest" \
            "$(cpu "report-history-$days") / $(cpu "report-history-$shortest")" \
            x most "1.1 * $days / $shortest"
    done
    rm -rf reports
}

# A night's work should not slow down as the database ages.
part_night() {
    echo "night: the cics dump, after $(days_of_year) days of history and a week of nights"
    need_cics
    need_history "$(days_of_year)"
    cp "history-$(days_of_year).db" aged.db
    for days_ago in 7 6 5 4 3 2 1; do
        generate cics --tasks "$BENCH_TASKS" --days-ago $days_ago | load_piped aged.db
    done
    mqcap prune --quiet --db aged.db --keys 7d --minutes 7d
    show "the database" "$(bytes aged.db) / 1e6" MB
    # Not an empty database, which is filled without its write-ahead log.
    generate cics --tasks 100 --days-ago 1 | load_piped young.db
    measure load-first-night "$BENCH_RUNS" 'mqcap load --quiet --db new.db cics.smf' \
        'rm -f new.db*; cp young.db new.db; sync'
    measure load-night "$BENCH_RUNS" 'mqcap load --quiet --db night.db cics.smf' \
        'rm -f night.db*; cp aged.db night.db; sync'
    show "load / load into a database of 100 tasks" "$(wall load-night) / $(wall load-first-night)" \
        x most 1.5
    measure_reports report-first-night "$BENCH_RUNS" new.db cics '--last 12h'
    measure_reports report-night "$BENCH_RUNS" night.db cics '--last 12h'
    show "all reports" "$(wall report-night)" s
    show "all reports / those with no history" "$(wall report-night) / $(wall report-first-night)" \
        x most 1.5
    rm -f aged.db* night.db* young.db*
}

generate_month() {
    generate estate --days "$BENCH_MONTH_DAYS" --interval 60 --definitions month
}

# Each program loads a database of its own, from one pass of the generator.
load_month_twice() {
    mkfifo month.pipe
    "$MQCAP_RELEASED" load --quiet --summary-only --db released.db - <month.pipe &
    released_load=$!
    generate_month | tee month.pipe | load_piped month.db
    wait $released_load || fail "$MQCAP_RELEASED could not load the month"
    rm month.pipe
}

# The largest period that a planner is likely to ask for.
part_month() {
    echo "month: $BENCH_MONTH_DAYS days of 20 queue managers and 5,000 queues"
    if [ -n "$MQCAP_RELEASED" ]; then load_month_twice; else generate_month | load_piped month.db; fi
    sync
    report='report --quiet --queues month/queues.csv --apps month/apps.csv'
    measure report-month-page 1 "mqcap $report --db month.db --format html --out reports"
    show "the page" "$(wall report-month-page)" s
    if [ -n "$MQCAP_RELEASED" ]; then
        measure released 1 "\"\$MQCAP_RELEASED\" $report --db released.db --format html --out reports"
        show "the released program's page" "$(wall released)" s
        show "the released program's page / the page" \
            "$(wall released) / $(wall report-month-page)" x least 8
    fi
    measure report-tenth-outage 1 \
        "mqcap $report --db month.db outage --last $((BENCH_MONTH_DAYS * 24 * 6))m"
    measure report-month-outage 1 "mqcap $report --db month.db outage"
    show outage "$(wall report-month-outage)" s
    show "outage / outage on a tenth of the days" \
        "$(wall report-month-outage) / $(wall report-tenth-outage)" x most 11
    rm -rf month.db* released.db* reports
}
