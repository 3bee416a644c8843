#!/usr/bin/env bash
# Builds a Debian package, and prints its path. Install it with "sudo apt install PATH".
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/deploy/install-packages.sh" build package >&2
"$root/deploy/build.sh" >&2
rm -f "$root"/build/vedette_*.deb
(cd "$root/build" && cpack >&2)
ls "$root"/build/vedette_*.deb
