#!/bin/sh
# deb.sh VERSION WORK OUT: makes a Debian package in OUT from the installed tree in WORK/root.
set -eu
umask 022

version=$1
out=$(cd "$3" && pwd)
cd "$2"

strip root/usr/bin/mqcap
gzip -9n root/usr/share/man/man1/mqcap.1

# dpkg-shlibdeps works only where there is a debian/control, though it needs nothing from it.
mkdir debian root/DEBIAN
: >debian/control
# The SQL needs a later SQLite than the functions that are linked show.
depends=$(dpkg-shlibdeps -O -xlibsqlite3-0 root/usr/bin/mqcap)

(cd root && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
cat >root/DEBIAN/control <<CONTROL
Package: mqcap
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-Local build} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk root/usr | cut -f 1)
Depends: ${depends#*=}, libsqlite3-0 (>= 3.40)
Suggests: sqlite3
Section: admin
Priority: optional
Description: capacity planning for IBM MQ for z/OS
 Loads SMF 115 and 116 dumps into SQLite, and reports on buffer pools, queues,
 logs, page sets and CF structures, as CSV and as a page with charts.
CONTROL
dpkg-deb --root-owner-group --build root "$out"
