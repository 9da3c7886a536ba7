# What a member's statements must say. Ends with 1 if there is a fault.
# With -v show=STEP.DD it also prints that in-stream data, as the step's program would get it;
# with -v show=IF, the test of each IF.
#
#     awk -f statements.awk -f rules.awk MEMBER

function operand(operands, keyword,    value) {
    if (!match("," operands, "," keyword "=('[^']*'|[^,]*)"))
        return ""
    value = substr(operands, RSTART + length(keyword) + 1, RLENGTH - length(keyword) - 2)
    gsub(/'/, "", value)
    return value
}

function check_data_set(text,    qualifiers, count, i) {
    sub(/^&&/, "", text)
    sub(/\([-+]?[0-9]+\)$/, "", text)
    if (length(text) > 44)
        fault("a data set name is over 44 characters")
    count = split(text, qualifiers, ".")
    for (i = 1; i <= count; i++)
        if (!is_name(qualifiers[i]))
            fault("'" qualifiers[i] "' is not a valid qualifier")
}

function end_step(    dd) {
    for (dd in wanted)
        if (!(dd in dds))
            fault("step " step " has no DD " dd)
    if (program ~ /^IFASMFD/ && !names_input)
        fault("step " step " names no input with OPTIONS(DUMP)")
    split("", wanted)
    split("", dds)
    names_input = 0
}

function begin_step(name, operands) {
    end_step()
    if (name in steps)
        fault("two steps have one name")
    step = name
    steps[name]
    program = operand(operands, "PGM")
    if (length(operand(operands, "PARM")) > 100)
        fault("PARM is over 100 characters")
    if (program == "FTP" && operands !~ /\(EXIT/)
        fault("FTP has no (EXIT, so a failed transfer would end with 0")
}

# One test of an IF, such as LOAD.RUN.RC = 4. Only a step of our PROC has a second name.
function check_test(test,    words, names) {
    split(test, words, " ")
    split(words[1], names, ".")
    if (!(names[1] in steps))
        fault("IF needs an earlier step")
    if (names[2] == "RUN" && words[2] != "=")
        fault("a range lets a killed z/OS UNIX program pass; test for each code")
}

function check_if(operands,    tests, count, i) {
    if (!sub(/ THEN$/, "", operands))
        fault("IF lacks its THEN")
    count = split(operands, tests, / (OR|AND) /)
    for (i = 1; i <= count; i++)
        check_test(tests[i])
}

function statement(name, operation, operands) {
    if (operation !~ /^(JOB|JCLLIB|EXPORT|SET|PROC|PEND|EXEC|DD|IF|ELSE|ENDIF)$/)
        fault(operation " is not a JCL statement")
    if (++statements == 1 && operation !~ /^(JOB|PROC)$/)
        fault("the member starts with neither JOB nor PROC")
    if (statements == 1 && FILENAME ~ /\.jcl$/ && FILENAME !~ "(^|/)" name "\\.jcl$")
        fault("the member is not named after its JOB or PROC")
    if (operands ~ /PASSWORD/)
        fault("a password")
    open_ifs += (operation == "IF") - (operation == "ENDIF")
    open_procs += (operation == "PROC") - (operation == "PEND")
    if (open_ifs < 0 || open_procs < 0)
        fault(operation " closes nothing")
    if (operation == "IF")
        check_if(operands)
    if (operation == "IF" && show == "IF")
        print operands
    if (operation == "JCLLIB")
        check_data_set(substr(operands, length("ORDER=(") + 1, length(operands) - length("ORDER=()")))
    if (operation == "EXEC")
        begin_step(name, operands)
    if (operation == "DD") {
        dd_name = name
        sub(/.*\./, "", dd_name)
        dds[dd_name]
        check_data_set(operand(operands, "DSN"))
    }
}

function data(line,    dd) {
    if (match(line, /(INDD\(|OUTDD\(|DDNAME\(|\/\/DD:)[A-Z0-9]+/)) {
        dd = substr(line, RSTART, RLENGTH)
        sub(/.*[(:]/, "", dd)
        wanted[dd]
    }
    if (program ~ /^IFASMFD/ && length(line) > 71)
        fault("a control statement runs past column 71")
    if (line ~ /(INDD|LSNAME)\(.*OPTIONS\(DUMP\)/)
        names_input = 1
    else if (line ~ /OPTIONS\(|INDD\(|LSNAME\(/)
        fault("anything but OPTIONS(DUMP) may clear the input")
    if (program == "FTP" && line !~ /^(cd|binary|locsite|put|rename|quit)( |$)/)
        fault("not one of our FTP commands; a password belongs in NETRC")
    if (line ~ /sftp / && line !~ / -b/)
        fault("sftp has no -b, so a failed transfer would end with 0")
    if (show == step "." dd_name)
        print line
}

END {
    end_step()
    if (open_ifs > 0 || open_procs > 0)
        fault("an IF or a PROC is not closed")
    exit faults > 0
}
