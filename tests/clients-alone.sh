#!/usr/bin/env bash
# Builds the clients from a copy that has no server/ and no proto/journal/. What they were never
# compiled with, they cannot reveal.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

cp -r "$root"/{CMakeLists.txt,proto,common,client} "$copy"
rm -r "$copy/proto/journal"
cmake -S "$copy" -B "$copy/build" -G Ninja -DCMAKE_BUILD_TYPE=None >/dev/null
cmake --build "$copy/build" --parallel "$(nproc)"
"$copy/build/bin/vedette" --version
"$copy/build/bin/vedette-umpire" --version
"$copy/build/bin/vedette-web" --version
