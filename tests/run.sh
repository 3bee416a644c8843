#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Any arguments go to CTest.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/deploy/install-packages.sh" build test
"$root/tests/install-checkers.sh"
"$root/deploy/build.sh" -DVEDETTE_TESTS=ON
cmake --build "$root/build" --parallel "$(nproc)"
ctest --test-dir "$root/build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
