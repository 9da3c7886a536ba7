#!/bin/sh
# from-clone.sh CHECKED: installs from a clone of this repository's last commit, by way of the
# archive that make dist builds there. It removes both before it runs the main job.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset MAKEFLAGS BUILD

git clone --quiet "file://$(pwd)" "$work/clone"
make -s -C "$work/clone" dist
tar -xzf "$work"/clone/build/mqcap-*.tar.gz -C "$work"
diff -r -x .git -x build "$work/clone" "$work"/mqcap-*

make -s -j 2 -C "$work/clone" install PREFIX="$work/opt/mq cap"
rm -rf "$work/clone"
sh "$(dirname "$0")/installed.sh" "$1" "$work/opt/mq cap"

make -s -C "$work"/mqcap-* uninstall PREFIX="$work/opt/mq cap"
if find "$work/opt" -type f | grep .; then
    echo "make uninstall left those files." >&2
    exit 1
fi
