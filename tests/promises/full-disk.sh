#!/usr/bin/env bash
# On a disk that is really full, an order is refused with the cause, and works once there is room.
# The campaign can be read and copied off a disk that is full or read-only.
# The argument is the folder of the programs. Status 77 means that it was skipped.
set -euo pipefail

if [[ ${1-} != --inside ]]; then
  if ! unshare --user --map-root-user --mount mount -t tmpfs none /mnt; then
    echo "Skipped: this machine does not allow a private mount."
    exit 77
  fi
  exec unshare --user --map-root-user --mount "$0" --inside "$1"
fi

work=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$work"' EXIT
mount -t tmpfs -o size=2m none /mnt
export PATH=$2:$PATH XDG_DATA_HOME=/mnt XDG_STATE_HOME=$work

code=$(vedette-server new drill --json | grep -oP '"red":"\K[^"]+')
mkfifo "$work/out"
vedette-server serve --listen 127.0.0.1:0 >"$work/out" 2>"$work/log" &
server=$!
exec 3<"$work/out"
read -r _ _ address <&3
play() { timeout 60 vedette join "$code" --server "$address" --json; }

cat /dev/zero >/mnt/ballast 2>/dev/null || true
printf 'ready\n%.0s' {1..50} | play >"$work/replies"
(($(grep -c '"code":"not_stored".*disk is full' "$work/replies") == 50))
(($(wc -l <"$work/log") < 5))

rm /mnt/ballast
echo ready | play | grep '"ok":true.*"ready":\["red"\]' >/dev/null

rescue() {
  vedette-server verify
  vedette-server list | grep Drill
  for command in backup export; do
    vedette-server "$command" "$work/$command-$1.db"
    vedette-server restore "$work/$command-$1.db" --data "$work/$command-$1"
    vedette-server history --data "$work/$command-$1" | grep "West is ready"
  done
}
# Killed, it leaves the last order in its log. The file that readers share need not be there.
kill -KILL "$server"
wait "$server" || server=
for state in killed stopped; do
  rm -f /mnt/vedette/vedette.db-shm
  cat /dev/zero >/mnt/ballast 2>/dev/null || true
  rescue "full-$state"
  rm -f /mnt/ballast /mnt/vedette/vedette.db-shm
  mount -o remount,ro,bind /mnt
  rescue "read-only-$state"
  mount -o remount,rw,bind /mnt
  vedette-server reissue black >/dev/null
done
