#!/usr/bin/env bash
# Tries Vedette in a bare root of that Debian, such as bookworm or trixie. It must be run by root.
#
#   tests/other-debian.sh SUITE package    installs the .deb that is built here, and runs a campaign
#   tests/other-debian.sh SUITE source     builds the last commit there, and runs every test
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
suite=$1

if ((EUID != 0)) || ! unshare --mount true; then
  echo "Skipped: only root can make a root of $suite."
  exit 0
fi
"$root/deploy/install-packages.sh" root

other=$(mktemp -d)
trap 'rm -rf --one-file-system "$other"' EXIT
"$root/tests/bare-root.sh" "$suite" "$other"

# The mounts go with their namespace, and so are gone before the root is removed.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -ec 'mount --rbind /proc "$0/proc"; mount --rbind /dev "$0/dev"
    exec chroot "$0" env LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"' "$other" "$@"
}

if [[ $2 == package ]]; then
  cp "$("$root/deploy/package.sh")" "$other/vedette.deb"
  cp "$root/tests/installed.sh" "$other"
  inside apt-get install -y -qq --no-install-recommends /vedette.deb >/dev/null
  inside /installed.sh system
else
  git clone --quiet "file://$root" "$other/vedette"
  inside /vedette/tests/run.sh
fi
echo "That was on $suite."
