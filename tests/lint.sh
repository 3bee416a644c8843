#!/usr/bin/env bash
# Checks all code, tests too, with clang-format and clang-tidy. Run tests/run.sh first.
set -euo pipefail
cd "$(dirname "$0")/.."
deploy/install-packages.sh lint

find client common server tests \( -name '*.cpp' -o -name '*.h' \) -print0 |
  xargs -0 clang-format-16 --dry-run --Werror

# A layer is checked as the one unit that it is compiled as, so that its headers are parsed once.
# Clang's analyser follows the .cpp files that a unit includes only if it has a name like this.
lint=$PWD/build/lint
rm -rf "$lint" && mkdir "$lint"
grep -o '"file": ".*/Unity/.*"' build/compile_commands.json | cut -d'"' -f4 |
  while read -r unit; do
    ln -s "$unit" "${unit%/*}/UnifiedSource-${unit##*/}" 2>/dev/null || true
    echo "${unit%/*}/UnifiedSource-${unit##*/}"
  done >"$lint/units"
sed 's|/Unity/unity_|/Unity/UnifiedSource-unity_|g' build/compile_commands.json \
  >"$lint/compile_commands.json"
xargs -a "$lint/units" -d '\n' -n 1 -P "$(nproc)" \
  clang-tidy-16 -p "$lint" --quiet --config-file=.clang-tidy
echo "Lint is clean: $(wc -l <"$lint/units") units."
