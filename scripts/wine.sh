#!/usr/bin/env bash
# Builds the Windows program and uses it under Wine, on a private display: first the commands, then
# the window. It installs what it needs on Debian or Ubuntu.
# Arguments name the checks to run (default: all). With SHOTS set to a folder it leaves pictures
# there, which needs ImageMagick. EXE and NATIVE name Windows and Linux builds to use as they are.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/wine/build.sh
. scripts/wine/desktop.sh
. scripts/wine/checks.sh

[ $# -gt 0 ] || set -- "${checks[@]}"
for check; do
    echo "-- $check"
    cd "$(mktemp -d -p "$scratch")"
    "$check"
done
echo "The Windows program passed under $(wine --version)."
