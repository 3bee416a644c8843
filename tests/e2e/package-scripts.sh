#!/usr/bin/env bash
# The package's scripts restart the service on an upgrade, and stop it on removal. They run among
# private mounts, with stand-ins for systemd's programs. Status 77 means that it was skipped.
set -euo pipefail

if [[ ${1-} != --inside ]]; then
  if ! unshare --user --map-root-user --mount mount -t tmpfs none /run; then
    echo "Skipped: this machine does not allow a private mount."
    exit 77
  fi
  exec unshare --user --map-root-user --mount "$0" --inside
fi

deploy=$(cd "$(dirname "$0")/../../deploy" && pwd)
for folder in /run /etc /var/lib; do
  mount -t tmpfs none $folder
done
mkdir -p /run/bin /run/systemd/system /etc/default /var/lib/vedette
for program in systemctl systemd-sysusers deb-systemd-invoke; do
  printf '#!/bin/sh\necho "%s $*" >>/run/calls\n' $program >/run/bin/$program
  chmod +x /run/bin/$program
done

# expect CALLS SCRIPT ARGUMENTS...
expect() {
  : >/run/calls
  PATH=/run/bin:$PATH "$deploy/$2" "${@:3}"
  local calls
  calls=$(sed /sysusers/d /run/calls | paste -sd';')
  [[ $calls == "$1" ]] || { echo "${*:2} called: $calls" && exit 1; }
}
restart="systemctl daemon-reload;deb-systemd-invoke try-restart vedette.service"

expect "$restart" postinst configure
[[ $(stat -c %a /etc/default/vedette) == 600 ]]
grep -qx 'EnvironmentFile=-/etc/default/vedette' "$deploy/vedette.service"

echo VEDETTE_NOTIFY=ours >/etc/default/vedette
expect "" prerm upgrade 2
expect "" postrm upgrade 2
expect "$restart" postinst configure 1
grep -q ours /etc/default/vedette

expect "deb-systemd-invoke stop vedette.service" prerm remove
expect "systemctl daemon-reload" postrm remove
expect "" postrm purge
[[ ! -e /etc/default/vedette && -d /var/lib/vedette ]]

rmdir /run/systemd/system
expect "" postinst configure
expect "" prerm remove
