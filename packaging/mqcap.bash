# shellcheck shell=bash
# Bash completion for mqcap. Commands, options, choices and reports come from the program's help.

# The first word of each entry under a heading.
_mqcap_terms() {
    sed -n "/^$1:/,/^\$/s/^  \([^ ][^ ]*\).*/\1/p"
}

_mqcap_offer() {
    local word
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen "$@")
}

# Where nothing is offered, bash completes a file's name.
_mqcap() {
    local program=$1 typed=$2 previous=$3 command=${COMP_WORDS[1]} value
    COMPREPLY=()
    if ((COMP_CWORD == 1)) || [[ $COMP_CWORD$command == 2help ]]; then
        _mqcap_offer -W "$("$program" --help | _mqcap_terms Commands) --help --version" -- "$typed"
        return
    fi
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    value=$("$program" "$command" --help 2>/dev/null |
        awk -v option="$previous" 'index($0, "  " option " " $2) == 1 && /^  --/ { print $2 }')

    if [[ $value == *'|'* ]]; then
        _mqcap_offer -W "${value//|/ }" -- "$typed"
    elif [[ $value == DIR ]]; then
        compopt -o filenames 2>/dev/null
        _mqcap_offer -d -- "$typed"
    elif [[ $value ]]; then
        [[ $value == FILE ]] || compopt +o default 2>/dev/null
    elif [[ $typed == -* ]]; then
        _mqcap_offer -W "$("$program" "$command" --help 2>/dev/null | _mqcap_terms Options)" -- "$typed"
    elif [[ $command == report ]]; then
        _mqcap_offer -W "$("$program" report | sed -n 's/^  \([^ ][^ ]*\).*/\1/p')" -- "$typed"
    fi
    return 0
}

complete -o default -F _mqcap mqcap
