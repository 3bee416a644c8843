#!/usr/bin/env bash
# Builds the programs into build/bin. Any arguments go to CMake.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

if [[ ! -f $root/build/CMakeCache.txt ]]; then
  echo "Building Vedette. The first time takes a few minutes."
  cmake -S "$root" -B "$root/build" -G Ninja --log-level=WARNING "$@" >/dev/null
elif (($#)); then
  cmake -S "$root" -B "$root/build" "$@" >/dev/null
fi
# Ninja puts this before the name of each step.
export NINJA_STATUS="[%p built, step %f of %t] "
cmake --build "$root/build" --parallel "$(nproc)" --target programs
