#!/usr/bin/env bash
# Runs a campaign outside the checkout, from an installed copy.
#
#   tests/installed.sh package    the .deb that deploy/package.sh makes, unpacked in a folder
#   tests/installed.sh clone      a clone of the last commit, built and put there by cmake --install
#   tests/installed.sh system     the one that is installed on this machine
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[[ -z $server ]] || { kill "$server"; wait "$server"; }; rm -rf "$work"' EXIT

if [[ $1 == package ]]; then
  package=$("$root/deploy/package.sh")
  dpkg-deb --extract "$package" "$work"
  dpkg-deb --info "$package" postinst prerm postrm >/dev/null
elif [[ $1 == system ]]; then
  ln -s /usr "$work/usr"
else
  git clone --quiet "file://$root" "$work/clone"
  "$work/clone/deploy/run.sh" vedette --version
  cmake --install "$work/clone/build" --prefix "$work/usr" >/dev/null
  rm -rf "$work/clone"
fi

cd "$work"
export HOME=$work PATH=$work/usr/bin:/usr/bin:/bin
unset XDG_DATA_HOME XDG_STATE_HOME
for program in vedette vedette-server vedette-umpire vedette-web; do
  ls usr/share/man/man6/$program.6* usr/share/bash-completion/completions/$program >/dev/null
done
ls usr/share/applications/vedette.desktop usr/share/icons/hicolor/scalable/apps/vedette.svg >/dev/null
# Each subcommand and flag must be in its man page and be offered by completion.
for program in vedette vedette-server vedette-umpire vedette-web; do
  for command in $($program --help | sed -n '/^Subcommands:/,$ s/^  \([a-z-]\+\).*/\1/p'); do
    for word in $command $($program "$command" --help | grep -oP '^  [A-Z, -]*\K--[a-z-]+'); do
      zcat -f usr/share/man/man6/$program.6* | tr -d '\\' | grep -F -- "$word" >/dev/null ||
        { echo "The man page of $program lacks $word." && exit 1; }
    done
    # shellcheck disable=SC1090
    (source usr/share/bash-completion/completions/$program &&
      COMP_WORDS=("$program" "$command") COMP_CWORD=1 && _vedette && [[ ${COMPREPLY[*]} == *$command* ]])
  done
done

vedette-server new usr/share/vedette/scenarios/frontier.toml --json >codes
mkfifo first-line
vedette-server serve --listen 127.0.0.1:0 --web 127.0.0.1:0 >first-line &
server=$!
exec 3<first-line
read -r _ _ address <&3
read -r _ _ web <&3
code_of() { grep -oP "\"$1\":\"\K[^\"]+" codes; }
bot() { timeout 120 vedette join "$(code_of "$1")" --server "$address" --bot; }
bot red >/dev/null &
bot black | grep "The campaign is over"
wait $!
# A bare system has no curl.
fetch() {
  exec 4<>"/dev/tcp/${web/://}"
  printf '%s HTTP/1.0\r\nAuthorization: Bearer %s\r\n\r\n' "$1" "$(code_of red)" >&4
  cat <&4
}
fetch "GET /$(fetch "GET /" | grep -oP 'src="\K[^"]+')" | grep "Take a seat" >/dev/null
fetch "POST /api/poll" | grep "The campaign is over" >/dev/null
vedette-server chronicle chronicle.html
echo view | vedette solo drill --json | grep '"ok":true' >/dev/null
echo "The $1 runs a campaign."
