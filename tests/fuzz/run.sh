#!/usr/bin/env bash
# Fuzzes with libFuzzer, ASan and UBSan: tests/fuzz/run.sh SECONDS [TARGET...]
# An input that finds a fault is left in build-fuzz/. Once it is fixed, keep it in the corpus.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=$1
shift
(($#)) || set -- frames commands scenario roster

deploy/install-packages.sh build test fuzz
cmake --preset fuzz >/dev/null
cmake --build --preset fuzz
for target in "$@"; do
  mkdir -p "build-fuzz/corpus/$target"
  build-fuzz/tests/fuzzer "--$target" -max_total_time="$seconds" -timeout=20 -max_len=4096 \
    -print_final_stats=1 -artifact_prefix="build-fuzz/$target-" \
    "build-fuzz/corpus/$target" "tests/fuzz/corpus/$target"
done
