#!/usr/bin/env bash
# Fuzzes with libFuzzer: tests/fuzz/run.sh SECONDS [TARGET...]
# Each target runs that long in a quick build, and then as long on what that found, under ASan and
# UBSan and with its comparisons traced.
# An input that finds a fault is left in build-fuzz/. Once it is fixed, keep it in the corpus.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=$1
shift
(($#)) || set -- frames requests commands scenario roster map picture photograph workbook admin

deploy/install-packages.sh build test fuzz
for preset in fuzz-quick fuzz; do
  cmake --preset $preset >/dev/null
  cmake --build --preset $preset
  for target in "$@"; do
    mkdir -p "build-fuzz/corpus/$target"
    # With so many features to weigh, the entropic schedule would take nearly all the time.
    build-$preset/tests/fuzzer "--$target" -max_total_time="$seconds" -timeout=20 -max_len=4096 \
      -entropic=0 -print_final_stats=1 -artifact_prefix="build-fuzz/$target-" \
      "build-fuzz/corpus/$target" "tests/fuzz/corpus/$target"
  done
done
