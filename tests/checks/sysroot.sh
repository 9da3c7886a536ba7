#!/bin/sh
# sysroot.sh ARCHITECTURE FOLDER: unpacks Debian's libraries for another architecture into FOLDER,
# which is absolute. They are not installed, since that would tie them to the versions of this
# machine's own.
set -eu

architecture=$1
root=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work" # for the user as whom apt downloads
cd "$work"

foreign_apt() {
    apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
        -o Dir::State::Lists="$work/lists" -o Dir::State::Status=/dev/null \
        -o Dir::Cache="$work/cache" "$@"
}

mkdir -p lists/partial cache root
foreign_apt update || echo "Going on with the package lists that could be read." >&2
# libc6 brings the EBCDIC tables for iconv, which the cross compiler's C library lacks.
foreign_apt download libc6 libgcc-s1 zlib1g zlib1g-dev libsqlite3-0 libsqlite3-dev libcsv3 libcsv-dev \
    libxlsxwriter4 libxlsxwriter-dev libminizip1 libssl3
for package in ./*.deb; do
    dpkg-deb --extract "$package" root
done

# An absolute link would lead out of the folder.
find root -type l -lname '/*' | while read -r link; do
    ln -sf "$root$(readlink "$link")" "$link"
done
rm -rf "$root"
mkdir -p "$(dirname "$root")"
mv root "$root"
touch "$root"
