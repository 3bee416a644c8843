#!/usr/bin/env bash
# Installs from apt whatever is missing for the named purposes: build, test, fuzz, package, root,
# image, lint, windows, wine, arm64, qemu. After --list, it only prints their packages.
set -euo pipefail

# Debian 12's usual Boost is older than the HTTP server needs.
boost="libboost-dev libboost-locale-dev"
if grep -qs '^12\.' /etc/debian_version; then
  boost="libboost1.81-dev libboost-locale1.81-dev"
fi

declare -A packages=(
  [build]="g++ cmake ninja-build pkg-config protobuf-compiler libprotobuf-dev $boost
           libssl-dev libsqlitecpp-dev libsqlite3-dev libtomlplusplus-dev nlohmann-json3-dev
           libutf8proc-dev libfmt-dev libcli11-dev libedit-dev libncurses-dev libcsv-dev libicu-dev
           libpng-dev libturbojpeg0-dev libexif-dev libqrcodegencpp-dev zlib1g-dev
           libcurl4-openssl-dev liblemon-dev libminizip-dev libpugixml-dev esbuild node-react-dom
           node-d3-zoom libhowardhinnant-date-dev tzdata"
  [test]="libgtest-dev libgmock-dev tmux chromium iproute2 openssl zbar-tools
          webkit2gtk-driver xvfb python3-aiosmtpd"
  [fuzz]="clang-16 libclang-rt-16-dev"
  [package]="dpkg-dev file"
  [windows]="g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis dpkg-dev make perl tcl"
  [wine]="wine wine64 xvfb"
  [arm64]="g++-aarch64-linux-gnu"
  [qemu]="qemu-user-static"
  [root]="debootstrap"
  [image]="buildah"
  [lint]="clang-format-16 clang-tidy-16"
)

if [[ $1 == --list ]]; then
  # shellcheck disable=SC2086
  printf '%s\n' ${packages[$2]}
  exit 0
fi

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian, so nothing is installed. $0 lists what is needed." >&2
  exit 0
fi

# The browser's checks and tests run on Node, which may not have come from apt.
command -v npm >/dev/null || packages[test]+=" npm"

missing=()
for purpose in "$@"; do
  for package in ${packages[$purpose]}; do
    if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
done
((${#missing[@]})) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  as_root=(sudo "${as_root[@]}")
fi
echo "Installing ${missing[*]}"
"${as_root[@]}" apt-get update -q
"${as_root[@]}" apt-get install -y -q --no-install-recommends "${missing[@]}"
