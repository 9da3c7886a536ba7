#!/bin/sh
# Puts files in their installed places, or takes them away.
#   place.sh install|remove FILE DESTINATION
#   place.sh install-below|remove-below FOLDER FILE...    each keeps its path below the folder
set -eu
umask 022

# A new file, since the old one may be a program that is running.
install_file() {
    mkdir -p "$(dirname "$2")"
    rm -f "$2"
    cp "$1" "$2"
    if [ -x "$1" ]; then chmod 755 "$2"; else chmod 644 "$2"; fi
}

action=$1
first=$2
shift 2
case $action in
install) install_file "$first" "$1" ;;
remove) rm -f "$1" ;;
install-below) for file; do install_file "$file" "$first/$file"; done ;;
remove-below)
    for file; do rm -f "$first/$file"; done
    # A folder in which the site keeps files of its own stays.
    find "$first" -depth -type d -exec rmdir {} \; 2>/dev/null || true
    ;;
*) exit 2 ;;
esac
