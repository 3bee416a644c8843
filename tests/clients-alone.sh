#!/usr/bin/env bash
# Checks that the clients need neither server/ nor proto/journal/. What they were never compiled
# with, they cannot reveal. It reads what the compiler and the linker used, so run tests/run.sh first.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

cp -r "$root"/{CMakeLists.txt,proto,common,client} "$copy"
rm -r "$copy/proto/journal"
cmake -S "$copy" -B "$copy/build" -G Ninja >/dev/null
ninja -C "$copy/build" -n programs >/dev/null

cd "$root/build"
# Prints every file that went into the programs, with each header that their objects read.
files_behind() {
  local inputs
  inputs=$(ninja -t inputs "$@")
  echo "$inputs"
  grep -E '\.(o|gch)$' <<<"$inputs" | xargs ninja -t deps
}
secret="(^|$root/|$root/build/)(server|proto/journal)/|proto_journal"
# The server's own files show that the search can find them.
files_behind bin/vedette-server | grep -E "$root/server/rules/.*\.h$" | grep -E "$secret" >/dev/null
if files_behind bin/vedette bin/vedette-umpire bin/vedette-web | grep -E "$secret"; then
  echo "A client is built from those."
  exit 1
fi
echo "The clients are built from nothing of the server's."
