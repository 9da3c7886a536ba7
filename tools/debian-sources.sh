#!/bin/sh
# debian-sources.sh FOLDER: unpacks Debian's source of SQLite, libcsv and libxlsxwriter into FOLDER,
# which is absolute. It asks the mirrors that apt already uses, and changes none of apt's settings.
set -eu

folder=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work" # for the user as whom apt downloads
cd "$work"

source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" "$@"
}

mkdir -p lists/partial cache sources
# shellcheck disable=SC2016 # apt fills these in
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' |
    sort -u >sources.list
source_apt update || echo "Going on with the package lists that could be read." >&2
source_apt source --download-only sqlite3 libcsv libxlsxwriter
# apt has checked the files against the signed lists, and so itself unpacks with --no-check.
for package in sqlite3 libcsv libxlsxwriter; do
    dpkg-source -q --no-check --no-copy --extract "$package"_*.dsc "sources/$package" >/dev/null
done

# This joins SQLite's source into one file.
MAKEFLAGS='' make -s -C sources/sqlite3 -f Makefile.linux-gcc TOP=. sqlite3.c >/dev/null

rm -rf "$folder"
mkdir -p "$(dirname "$folder")"
mv sources "$folder"
touch "$folder"
