#!/usr/bin/env bash
# Builds the libraries for Windows from Debian's source packages, and installs them in FOLDER/prefix.
# It does nothing if they are up to date.
#
#   deploy/windows/libraries.sh FOLDER
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=deploy/private-apt.sh
source "$here/../private-apt.sh"
mkdir -p "$1"
cd "$1"

recipe=$(cat "$here/libraries.sh" "$here/toolchain.cmake" "$here/libraries/CMakeLists.txt" | sha256sum)
[[ $(cat recipe 2>/dev/null) != "$recipe" ]] || exit 0
echo "Building the libraries for Windows. The first time takes a few minutes."
rm -rf sources objects prefix
mkdir sources
private_apt deb-src

(
  cd sources
  patched=(curl googletest libcsv libexif libjpeg-turbo liblemon libpng1.6 minizip openssl protobuf
    pugixml sqlite3 sqlitecpp utf8proc)
  "${apt[@]}" source --download-only --only-source "${patched[@]}"
  for package in "${patched[@]}"; do
    dpkg-source -q --no-check --extract "$package"_*.dsc "$package"
  done
  # Only one file of each of these is compiled, and Debian does not patch it.
  "${apt[@]}" source --tar-only qr-code-generator "$(dpkg-query -S /usr/include/boost/locale.hpp | cut -d: -f1)"
  mkdir qr-code-generator boost
  tar -xf qr-code-generator_*.orig.tar.* -C qr-code-generator --strip-components=1
  tar -xf boost*.orig.tar.* -C boost --strip-components=1 --wildcards '*/libs/locale/src'
)

cmake -S "$here/libraries" -B objects -G Ninja --log-level=WARNING -Wno-dev \
  --toolchain "$here/toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$PWD/prefix" -DSOURCES="$PWD/sources"
cmake --build objects --parallel "$(nproc)" >objects/log || { tail -n 50 objects/log && exit 1; }
cmake --install objects >>objects/log
rm -rf sources objects
echo "$recipe" >recipe
