#!/bin/sh
# Measures the server beside Colyseus and boardgame.io, in one run, and prints a table of medians.
# Usage: tests/bench/compare.sh [RUNS]
set -eu
cd "$(dirname "$0")/../.."

if ! node -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' 2>/dev/null; then
  echo "Colyseus needs Node.js 22 or later on the PATH. conda-forge and nodejs.org have it." >&2
  exit 1
fi
if [ ! -x build/tests/vedette-bench ]; then
  echo "Run tests/run.sh first, which builds the benchmark." >&2
  exit 1
fi

# The peers' packages stay out of the source tree.
mkdir -p build/peers
cp -r tests/bench/peers/. build/peers
(cd build/peers && npm ci --silent --no-audit --no-fund)
exec node tests/bench/compare.mjs "${1:-3}"
