#!/bin/sh
# Runs a command during which no Debian package starts its service: the tests start their own.
# A machine that has a policy on this already keeps it.
set -eu

policy=/usr/sbin/policy-rc.d
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo

if [ ! -e "$policy" ]; then
    trap '$as_root rm -f "$policy"' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#!/bin/sh\nexit 101\n' | $as_root tee "$policy" >/dev/null
    $as_root chmod 755 "$policy"
fi
"$@"
