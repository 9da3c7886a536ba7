#!/bin/sh
# from-deb.sh CHECKED PACKAGE: installs the package, runs the main job with it, and removes it.
set -eu

if dpkg-query --status mqcap >/dev/null 2>&1; then
    echo "mqcap is installed here already, and this check would remove it." >&2
    exit 1
fi
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo

trap '$as_root dpkg --purge mqcap' EXIT
# Container images tell dpkg to leave out manual pages.
$as_root dpkg --path-include '*' --install "$2"
sh "$(dirname "$0")/installed.sh" "$1" /usr
