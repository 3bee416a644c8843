#!/usr/bin/env bash
# Unpacks Debian's arm64 builds of the libraries in FOLDER, and leaves this machine's own alone.
#
#   deploy/arm64/sysroot.sh FOLDER
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=deploy/private-apt.sh
source "$here/../private-apt.sh"
mkdir -p "$1"
cd "$1"

libraries="libstdc++6 $("$here/../install-packages.sh" --list build | grep -e '-dev$' | xargs)"
[[ $(cat recipe 2>/dev/null) != "$libraries" ]] || exit 0
echo "Fetching the libraries for arm64."
private_apt deb -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null
# shellcheck disable=SC2086
"${apt[@]}" install --yes --download-only --no-install-recommends $libraries >/dev/null
for package in apt/archives/*.deb; do
  dpkg-deb --extract "$package" .
  # dpkg-shlibdeps reads these, to name the packages that the programs need.
  dpkg-deb --control "$package" apt/control
  cat apt/control/shlibs >>shlibs 2>/dev/null || true
  rm -r apt/control
done
# A link to /lib would lead to this machine's own.
find usr/lib -type l -lname '/*' -exec sh -c 'ln -sfrT ".$(readlink "$0")" "$0"' {} \;
rm -r apt
echo "$libraries" >recipe
