#!/bin/sh
# Runs a command as on a machine that has had only make deps. The programs of the packages that
# make deps-all adds are out of reach, even where they are installed.
set -eu

tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
trap 'exit 1' HUP INT TERM
path=$tools

# PostgreSQL's programs belong to a package that it depends on.
optional=$(for package in $(make -s optional-packages) postgresql-common; do
    dpkg-query --listfiles "$package" 2>/dev/null || true
done | sed -n 's|^\(/usr\)\{0,1\}/s\{0,1\}bin/||p')

if [ -z "$optional" ]; then
    path=$PATH
else
    # Only programs that are there now get a link, so those of make deps must come first.
    make -s deps
    for folder in /usr/sbin /usr/bin /sbin /bin; do
        cp -sf "$folder"/* "$tools" 2>/dev/null || true
    done
    for program in $optional; do
        rm -f "$tools/$program"
    done
fi
env -u CI PATH="$path" "$@"
