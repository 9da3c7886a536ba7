# Prints each relative link in the Markdown files named that leads to no file, or to no heading.

# As GitHub makes them; a heading that is repeated gets a number.
function add_anchor(heading) {
    sub(/^#+ +/, "", heading)
    heading = tolower(heading)
    gsub(/[^a-z0-9 _-]/, "", heading)
    gsub(/ /, "-", heading)
    heading = FILENAME "#" heading
    anchors[repeats[heading] ? heading "-" repeats[heading] : heading]
    repeats[heading]++
}

function resolved(target,    path) {
    if (target ~ /^#/)
        return FILENAME target
    path = FILENAME
    sub(/[^\/]*$/, "", path)
    while (path != "" && sub(/^\.\.\//, "", target))
        sub(/[^\/]*\/$/, "", path)
    return path target
}

/^ *```/ { fenced = !fenced }
fenced { next }
/^#+ / { add_anchor($0) }
{
    rest = $0
    gsub(/`[^`]*`/, "", rest)
    while (match(rest, /\]\([^)]*\)/)) {
        target = substr(rest, RSTART + 2, RLENGTH - 3)
        rest = substr(rest, RSTART + RLENGTH)
        if (target !~ /^[a-z]+:/) {
            links[++count] = resolved(target)
            places[count] = FILENAME ":" FNR ": " target
        }
    }
}

END {
    for (i = 1; i <= count; i++)
        if (links[i] ~ /#/ ? !(links[i] in anchors) : system("test -e '" links[i] "'") != 0)
            print places[i]
}
