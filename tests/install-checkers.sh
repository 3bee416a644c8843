#!/usr/bin/env bash
# Installs from npm what checks and tests the browser's code, if it is missing or out of date.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
