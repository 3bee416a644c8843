#!/usr/bin/env bash
# Checks all code, tests too, with clang-format and clang-tidy, and the browser's with Biome and
# the type checker. It needs the messages that a build generates, so run tests/run.sh first.
# Arguments name the folders to check.
set -euo pipefail
cd "$(dirname "$0")/.."
deploy/install-packages.sh lint
(($#)) || set -- tests client server common

tests/check-types.sh
npx biome ci --error-on-warnings

find "$@" \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format-16 --dry-run --Werror

# The sources for Windows get the formatter here, and strict warnings when they are built.
linux_sources() { find "$1" -name '*.cpp' ! -path '*/windows/*' ! -path '*/basic/*' "${@:2}"; }

# Nearly all of clang-tidy's time goes on library headers, so each folder is checked as one unit.
# Clang's analyser follows the .cpp files that a unit includes only if it has a name like this.
units=$(mktemp -d)
trap 'rm -rf "$units"' EXIT
for folder in "$@"; do
  unit=$units/UnifiedSource-${folder//\//-}.cpp
  linux_sources "$folder" ! -name main.cpp -printf '#include "%p"\n' | sort >"$unit"
  echo "$unit"
done >"$units/list"
for folder in "$@"; do linux_sources "$folder" -name main.cpp -print; done >>"$units/list"

# shellcheck disable=SC2046
xargs -a "$units/list" -I{} -P "$(nproc)" clang-tidy-16 --quiet --config-file=.clang-tidy {} -- \
  -std=c++20 -I"$PWD" -isystem build $(pkg-config --cflags libedit ncursesw) \
  -DBOOST_DLL_USE_STD_FS -DVEDETTE_VERSION='""' -DVEDETTE_SOURCE_DIR='""' -DVEDETTE_BIN_DIR='""' \
  -Xclang -analyzer-config -Xclang mode=shallow,max-nodes=10000
echo "Lint is clean."
