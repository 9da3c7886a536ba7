#!/bin/sh
# installed.sh CHECKED PREFIX: everything is in its place below PREFIX, and the program works.
set -eu

share=$2/share
diff -r copybooks "$share/mqcap/copybooks"
diff -r jcl "$share/mqcap/jcl"
diff -r docs "$share/doc/mqcap/docs"
cmp packaging/mqcap.bash "$share/bash-completion/completions/mqcap"
gzip -dcf "$share"/man/man1/mqcap.1* | cmp packaging/mqcap.1 -
sh "$(dirname "$0")/same-reports.sh" "$1" "$2/bin/mqcap"
