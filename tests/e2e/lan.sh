#!/usr/bin/env bash
# A host and two players, each in a network namespace of its own, join by code alone and play.
# The argument is the folder of the programs. Status 77 means that it was skipped.
set -euo pipefail

# Everything happens inside a private network, so no packet reaches a real one.
if [[ ${1-} != --inside ]]; then
  if ! unshare --user --map-root-user --net --mount \
    sh -c 'mount -t tmpfs none /run && ip netns add probe && ip link add type veth && ip link add type bridge'; then
    echo "Skipped: this machine does not allow network namespaces."
    exit 77
  fi
  exec unshare --user --map-root-user --net --mount "$0" --inside "$1"
fi

PATH=$2:$PATH
work=$(mktemp -d)
server=
trap '[[ -z $server ]] || { kill "$server"; wait "$server"; }; rm -rf "$work"' EXIT
mount -t tmpfs none /run
ip link add lan up type bridge

for machine in host red black; do
  ip netns add $machine
  # The system lists these first, though no player can reach them.
  if [[ $machine == host ]]; then
    ip -n host link add unplugged up type veth
    ip -n host address add 203.0.113.1/24 dev unplugged
    ip -n host link add docker0 up type veth peer name container
    ip -n host link set container up
    ip -n host address add 198.51.100.1/24 dev docker0
  fi
  ip link add "to-$machine" up master lan type veth peer name eth0 netns $machine
  ip -n $machine link set lo up
  ip -n $machine link set eth0 up
done
ip -n host address add 192.0.2.10/24 dev eth0
ip -n red address add 192.0.2.21/24 dev eth0
ip -n black address add 192.0.2.22/24 dev eth0

on() { ip netns exec "$1" env -u VEDETTE_FIND -u XDG_DATA_HOME -u XDG_STATE_HOME HOME="$work/$1" "${@:2}"; }
code() { grep -oP "\"$1\":\"\K[^\"]+" "$work/codes"; }
expect() { grep -qF -- "$1" "$work/out" || { echo "Expected $1 in:" && cat "$work/out" && exit 1; }; }
# play MACHINE COMMANDS [CODE]
play() { tr ';' '\n' <<<"$2" | on "$1" timeout 60 vedette join "${@:3}" --json >"$work/out" 2>&1; }

echo 'cards = ["2H", "2S", "3H", "3S"]' >"$work/chance.toml"
on host vedette-server new drill --chance "$work/chance.toml" --json >"$work/codes"

echo "With no server, the message says what to check."
play red view "$(code red)" && exit 1
expect firewall

mkfifo "$work/server"
ip netns exec host vedette-server serve --data "$work/host/.local/share/vedette" >"$work/server" &
server=$!
exec 3<"$work/server"
{ read -r first && read -r second; } <&3
echo "$first $second" >"$work/out"
expect "listening on 0.0.0.0:7815"
expect "--server 192.0.2.10 or 198.51.100.1"

echo "Slips lead to the address that players can reach."
on host vedette-server add-umpire Second --slips "$work/slips.html" >/dev/null
cp "$work/slips.html" "$work/out"
expect "https://192.0.2.10:7816/#"

echo "Both sides join by code alone, and play."
play red ready "$(code red)"
play black ready "$(code black)"
play red "wait;move Van C2"
expect "moves from B2 to C2"

echo "A remembered seat finds the server at a new address."
ip -n host address del 192.0.2.10/24 dev eth0
ip -n host address add 192.0.2.99/24 dev eth0
play black "wait;end"
expect '"name":"3H"'

if [[ -z $(ip -n host -6 address show dev eth0) ]]; then
  echo "IPv6 is not tried: this machine has none."
  exit 0
fi
echo "And over IPv6 alone."
ip -n red -4 address flush dev eth0
play red "wait;end"
expect '"name":"3S"'
