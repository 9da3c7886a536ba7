# awk -f tools/check-includes.awk TABLE FILE...
# Names each #include that the table does not allow, and each POSIX call that is out of place.

BEGIN {
    # POSIX adds these to standard headers, so no #include shows that they are used.
    hidden_calls = "(^|[^A-Za-z0-9_.>])(fileno|fdopen|fmemopen|open_memstream|getline|getdelim|" \
        "fseeko|ftello|popen|dprintf|flockfile|[a-z]+_unlocked|mkstemp|mkdtemp|realpath|setenv|" \
        "posix_[a-z]+|strndup|stpcpy|strerror_r)\\("
}

function starts_with(text, start) {
    return substr(text, 1, length(start)) == start
}

function row_allows(row, name,    starts, count, i) {
    count = split(allowed[row], starts, " ")
    for (i = 1; i <= count; i++)
        if (starts_with(name, starts[i]))
            return 1
    return 0
}

function longest_row(    row, longest) {
    for (row in allowed)
        if (starts_with(FILENAME, row) && length(row) > length(longest))
            longest = row
    return longest
}

function any_row_allows(name,    row) {
    for (row in allowed)
        if ((row == "*" || starts_with(FILENAME, row)) && row_allows(row, name))
            return 1
    return 0
}

function is_own_header(name) {
    sub(/\.h$/, ".c", name)
    return name == FILENAME
}

function refuse(what) {
    printf "%s:%d: %s\n", FILENAME, FNR, what
    failed = 1
}

FILENAME == ARGV[1] {
    if ($1 !~ /^#/)
        for (i = 2; i <= NF; i++)
            allowed[$1] = allowed[$1] " " $i
    next
}

/^[ \t]*#[ \t]*include/ && match($0, /"[^"]*"|<[^>]*>/) {
    name = substr($0, RSTART, RLENGTH)
    is_ours = gsub(/"/, "", name)
    if (is_ours ? !is_own_header(name) && !row_allows(longest_row(), name) : !any_row_allows(name))
        refuse(ARGV[1] " does not allow " name " here")
}

$0 ~ hidden_calls && !any_row_allows("<unistd.h>") {
    refuse("a POSIX call belongs in common/platform/")
}

END {
    exit failed
}
