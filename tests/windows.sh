#!/usr/bin/env bash
# Builds the Windows package, and tries it under Wine. Run tests/run.sh first, for the Linux programs.
#
#   tests/windows.sh        installs it and plays on it
#   tests/windows.sh all    also builds the rules, store and host tests for Windows, and runs them
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

if [[ ${1-} != --inside ]]; then
  "$root/deploy/install-packages.sh" test wine
  "$root/deploy/package.sh" windows
  if [[ ${1-} == all ]]; then
    cmake -DVEDETTE_TESTS=ON "$root/build-windows" >/dev/null
    cmake --build "$root/build-windows" --parallel "$(nproc)" --target rules_tests server_tests
  fi
  # The server listens on every address, as it does for a club, so it gets a network of its own.
  isolate=(unshare --user --map-root-user --net --mount --pid --fork --kill-child --mount-proc)
  if ! "${isolate[@]}" ip link add type veth; then
    echo "Skipped: this machine does not allow network namespaces."
    exit 0
  fi
  # Wine needs a fixed address, and about one start in 1,000 fails if its heap is placed at random.
  exec "${isolate[@]}" setarch --addr-no-randomize "$0" --inside "${1-}"
fi

ip link set lo up
ip link add wifi up type veth peer name router
ip link set router up
ip address add 192.0.2.10/24 dev wifi

work=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$work"' EXIT
# Every path then has a space and an accent.
export HOME=$work WINEPREFIX="$work/Zoë's laptop" USER="Zoë Ó" LANG=C.UTF-8 LC_ALL=C.UTF-8
export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe="
export VEDETTE_BIN=${VEDETTE_BIN-$root/build/bin} DISPLAY=:7
Xvfb "$DISPLAY" -nolock -nolisten tcp -nolisten unix -screen 0 1024x768x24 &
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init 2>/dev/null

timeout 900 node "$root/tests/windows/package.test.mjs"
if [[ $2 == all ]]; then
  wine "$root/build-windows/tests/rules_tests.exe" --gtest_brief=1
  wine "$root/build-windows/tests/server_tests.exe" --gtest_brief=1
fi
