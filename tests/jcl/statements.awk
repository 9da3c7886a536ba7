# Reads JCL, checks the rules of its form, and hands each whole statement to statement() and each
# line of in-stream data to data(), with symbols replaced. rules.awk has those two.

function fault(text) {
    print FILENAME ":" FNR ": " text
    faults++
}

function is_name(text) {
    return text ~ /^[A-Z$#@][A-Z0-9$#@]*$/ && length(text) <= 8
}

function outside_quotes(text) {
    gsub(/'[^']*'/, "''", text)
    return text
}

# A blank outside quotes ends the operands.
function up_to_blank(text,    i, quoted) {
    for (i = 1; i <= length(text); i++) {
        if (substr(text, i, 1) == "'")
            quoted = !quoted
        else if (substr(text, i, 1) == " " && !quoted)
            break
    }
    if (quoted)
        fault("a quoted string does not end on its line")
    if (substr(text, i) ~ /[^ ]/)
        fault("a blank ends the operands early")
    return substr(text, 1, i - 1)
}

function substituted(text, known,    done, symbol) {
    while (match(text, /&&?[A-Z][A-Z0-9]*\.?/)) {
        done = done substr(text, 1, RSTART - 1)
        symbol = substr(text, RSTART + 1, RLENGTH - 1)
        text = substr(text, RSTART + RLENGTH)
        sub(/\.$/, "", symbol)
        if (symbol ~ /^&/)
            done = done "&" symbol
        else if (symbol in known)
            done = done known[symbol]
        else
            fault("symbol " symbol " is not defined here")
    }
    return done text
}

function begin_data(operands,    symbol) {
    in_data = 1
    split("", data_symbols)
    if (operands ~ /SYMBOLS=/)
        for (symbol in exported)
            data_symbols[symbol] = exported[symbol]
    if (operands ~ /SYMBOLS=EXECSYS/)
        data_symbols["SYSNAME"] = data_symbols["LYYMMDD"] = data_symbols["LHHMMSS"] = "123456"
}

function end_statement(    bare, pair) {
    bare = outside_quotes(operands)
    if ((name operation bare) ~ /[a-z]/)
        fault("lower case outside quotes")
    if (gsub(/\(/, "", bare) != gsub(/\)/, "", bare))
        fault("brackets do not pair up")
    if (operation == "IF" && operands ~ /&[A-Z]/)
        fault("JCL does not support a symbol in an IF")
    operands = substituted(operands, symbols)
    if (operation == "EXPORT")
        export_list = operands
    if (operation == "SET") {
        split(operands, pair, "=")
        gsub(/'/, "", pair[2])
        symbols[pair[1]] = pair[2]
        if (export_list ~ "[(,]" pair[1] "[,)]")
            exported[pair[1]] = pair[2]
    }
    statement(name, operation, operands)
    if (operation == "DD" && operands ~ /^\*/)
        begin_data(operands)
}

function begin_statement(line,    parts, count, i) {
    name = line
    sub(/ .*/, "", name)
    count = split(name, parts, ".")
    for (i = 1; i <= count; i++)
        if (!is_name(parts[i]) || count > 2)
            fault(name " is not a valid name")
    sub(/^[^ ]* */, "", line)
    operation = line
    sub(/ .*/, "", operation)
    sub(/^[^ ]* */, "", line)
    operands = operation == "IF" ? line : up_to_blank(line)
}

/\t/ { fault("a tab") }
length($0) > 80 || (/^\/\// && length($0) > 71) { fault("the line is too long") }
in_data && /^\/\*/ { in_data = 0; next }
in_data && !/^\/\// { data(substituted($0, data_symbols)); next }
in_data { fault("// ends the in-stream data"); in_data = 0 }
/^\/\/\*/ { next }
/^\/\/ *$/ { fault("a bare // ends the job"); next }
!/^\/\// { fault("the line is neither JCL nor in-stream data"); next }
{
    if (!continued)
        begin_statement(substr($0, 3))
    else if (!match($0, /^\/\/ +/) || RLENGTH > 15)
        fault("a continuation must start in columns 4 to 16")
    else if (operation == "IF")
        operands = operands substr($0, RLENGTH)
    else
        operands = operands up_to_blank(substr($0, RLENGTH + 1))
    continued = operands ~ (operation == "IF" ? " (OR|AND)$" : ",$")
    if (!continued)
        end_statement()
}
END {
    if (continued || in_data)
        fault("the member ends inside a statement or its data")
}
