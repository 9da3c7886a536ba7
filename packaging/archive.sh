#!/bin/sh
# archive.sh VERSION SOURCES PROGRAM: packs a program that stands alone with the manual, the jobs and
# the licences of the libraries inside it. The archive is put beside the program.
set -eu

name=mqcap-$1
sources=$2
program=$3
out=$(dirname "$program")
licences=$out/$name/licences

rm -rf "${out:?}/$name"
mkdir -p "$licences"
cp -R "$program" README.md docs jcl copybooks "$out/$name"

echo "mqcap holds these libraries. Each comes from Debian's source package of this version." \
    >"$licences/README.txt"
for package in sqlite3 libcsv libxlsxwriter; do
    cp "$sources/$package/debian/copyright" "$licences/$package.txt"
    sed -n '1s/).*/)/p' "$sources/$package/debian/changelog" >>"$licences/README.txt"
done
cp "$sources/libxlsxwriter/License.txt" "$licences/libxlsxwriter-and-its-parts.txt"
cp /usr/share/common-licenses/LGPL-2.1 "$licences/LGPL-2.1.txt"

case $program in
*.exe) linked='libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base' ;;
*) linked='zlib1g-dev libc6-dev libgcc-s1' ;;
esac
for package in $linked libjs-dygraphs; do
    cp "/usr/share/doc/$package/copyright" "$licences/$package.txt"
    # shellcheck disable=SC2016 # dpkg fills these in
    dpkg-query --show --showformat '${source:Package} (${source:Version})\n' "$package" | head -n 1
done >>"$licences/README.txt"
echo "To link it with a changed library, edit build/sources/ in mqcap's source and build again." \
    >>"$licences/README.txt"

cd "$out"
case $program in
*.exe) archive=$name-windows.zip && rm -f "$archive" && zip -qr "$archive" "$name" ;;
*) archive=$name-linux.tar.gz && tar --owner=0 --group=0 -czf "$archive" "$name" ;;
esac
rm -r "$name"
echo "Made $program and $out/$archive"
