#!/usr/bin/env bash
# Builds and runs the tests under sanitizers: tests/sanitize.sh asan|tsan [CTEST ARGUMENTS]
set -euo pipefail
cd "$(dirname "$0")/.."
preset=${1:?Name a preset: asan or tsan.}
shift

deploy/install-packages.sh build test
tests/install-checkers.sh
cmake --preset "$preset" >/dev/null
cmake --build --preset "$preset" --parallel "$(nproc)"
ctest --preset "$preset" --parallel "$(nproc)" --no-tests=error "$@"
