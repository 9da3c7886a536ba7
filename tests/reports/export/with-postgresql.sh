#!/bin/sh
# with-postgresql.sh COMMAND...: runs the command with psql pointed at a new, empty server, which
# has a folder and a socket of its own and no network port.
set -eu

for folder in /usr/lib/postgresql/*/bin; do PATH=$folder:$PATH; done

home=$(mktemp -d)
as_owner=
if [ "$(id -u)" -eq 0 ]; then
    chown nobody "$home"
    as_owner="setpriv --reuid=nobody --regid=nogroup --clear-groups"
fi
server() {
    (cd "$home" && $as_owner "$@" --pgdata="$home/data" >/dev/null)
}
trap 'server pg_ctl stop --mode=immediate || true; rm -rf "$home"' EXIT
trap 'exit 1' HUP INT TERM

unset PGHOSTADDR PGSERVICE
export PGHOST="$home" PGPORT=5432 PGUSER=tester PGDATABASE=postgres
server initdb --no-sync --no-locale --encoding=UTF8 --auth=trust --username=tester
server pg_ctl start --wait --log="$home/log" --options="-F -h '' -k '$home'"
"$@"
