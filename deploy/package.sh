#!/usr/bin/env bash
# Builds a package on Debian, and prints its path.
#
#   deploy/package.sh            a .deb for this machine; install it with "sudo apt install PATH"
#   deploy/package.sh windows    an installer for Windows, and a zip file of the same
#   deploy/package.sh arm64      a .deb for a Raspberry Pi with a 64-bit system
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
target=${1-native}
build=$root/build-$target

cross_build() {
  cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING \
    --toolchain "$root/deploy/$target/toolchain.cmake" "$@" >/dev/null
  cmake --build "$build" --parallel "$(nproc)" --target programs
}

case $target in
  native)
    build=$root/build
    pattern="vedette_*_$(dpkg --print-architecture).deb"
    "$root/deploy/install-packages.sh" build package
    "$root/deploy/build.sh"
    ;;
  windows)
    pattern="vedette-*-windows*"
    "$root/deploy/install-packages.sh" build windows
    "$root/deploy/windows/libraries.sh" "$build/libraries"
    cross_build -DCMAKE_PREFIX_PATH="$build/libraries/prefix"
    ;;
  arm64)
    pattern="vedette_*_arm64.deb"
    "$root/deploy/install-packages.sh" build package arm64
    "$root/deploy/arm64/sysroot.sh" "$build/sysroot"
    cross_build -DCMAKE_SYSROOT="$build/sysroot"
    ;;
  *)
    echo "Give no argument, or windows, or arm64."
    exit 2
    ;;
esac >&2

mkdir -p "$root/build"
find "$root/build" -maxdepth 1 -name "$pattern" -delete
if [[ $target == windows ]]; then
  cmake --build "$build" --target installer
else
  (cd "$build" && cpack)
fi >&2
find "$root/build" -maxdepth 1 -name "$pattern" | sort
