#!/usr/bin/env bash
# Builds the package for a Raspberry Pi, and has two bots play a campaign on it under QEMU.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
"$root/deploy/install-packages.sh" qemu
package=$("$root/deploy/package.sh" arm64)
work=$(mktemp -d)
server=
trap '[[ -z $server ]] || { kill "$server"; wait "$server"; }; rm -rf "$work"' EXIT

[[ $(dpkg-deb --field "$package" Architecture) == arm64 ]]
dpkg-deb --field "$package" Depends | grep libsqlite3-0
dpkg-deb --extract "$package" "$work"
cd "$work"
export HOME=$work QEMU_LD_PREFIX=$root/build-arm64/sysroot
unset XDG_DATA_HOME XDG_STATE_HOME
emulate=qemu-aarch64-static

$emulate usr/bin/vedette-server new frontier --json >codes
mkfifo first-line
$emulate usr/bin/vedette-server serve --listen 127.0.0.1:0 >first-line &
server=$!
exec 3<first-line
read -r _ _ address <&3
bot() {
  timeout 600 $emulate usr/bin/vedette join "$(grep -oP "\"$1\":\"\K[^\"]+" codes)" --server "$address" --bot
}
bot red >/dev/null &
bot black | grep "The campaign is over"
wait $!
$emulate usr/bin/vedette-server verify
$emulate usr/bin/vedette-web --version
echo "The arm64 package runs a campaign."
