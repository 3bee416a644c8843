#!/usr/bin/env bash
# Fails if a file includes one from a folder that its own does not use in CMake. The argument is the
# build's layers.txt, where each line is a folder and then all that it may reach.
set -euo pipefail
cd "$(dirname "$0")/.."

grep -rE '^#include "(client|common|server|tests)/.*\.h"' client common server | awk -F'"' '
  function folder(path) { sub("/[^/]*$", "", path); return path }
  NR == FNR { count = split($0, reach, " "); while (count) may[reach[1], reach[count--]]; next }
  {
    file = substr($1, 1, index($1, ":") - 1)
    # The code that needs ncurses or libedit is built only on POSIX, and so may use that half.
    if (folder($2) == "common/platform/posix" && file ~ /^client\/(screen\/terminal|.*\/curses)\//) next
    if (folder(file) == "common/platform/windows/launcher" && folder($2) == "common/platform/windows") next
    if (!((folder(file), folder($2)) in may)) { print file " may not include " $2; failed = 1 }
  }
  END { exit failed }' "$1" -
