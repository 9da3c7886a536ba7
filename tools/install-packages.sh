#!/bin/sh
# Installs those of the named Debian packages that are missing, through sudo when not run as root.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This needs Debian or Ubuntu. docs/install.md says what to install elsewhere." >&2
    exit 1
fi

missing=
for package; do
    dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
        grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
    as_root=sudo
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        exit 1
    fi
fi

echo "Installing$missing"
$as_root apt-get update -qq || echo "Going on with the package lists that could be read." >&2
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
