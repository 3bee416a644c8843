#!/usr/bin/env bash
# Installs what is missing, builds, and runs one of the programs:
#
#   deploy/run.sh                            vedette solo
#   deploy/run.sh club                       a campaign, served to browsers, with its links
#   deploy/run.sh vedette-server serve       any program, with its arguments
#   deploy/run.sh join CODE                  short for "vedette join CODE"
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

# Standard input and output belong to the program.
"$root/deploy/install-packages.sh" build </dev/null >&2
"$root/deploy/build.sh" </dev/null >&2

case ${1-} in
  "") set -- vedette solo ;;
  vedette | vedette-server | vedette-umpire | vedette-web) ;;
  club) set -- vedette-server "$@" ;;
  server | umpire) set -- "vedette-$1" "${@:2}" ;;
  *) set -- vedette "$@" ;;
esac
exec "$root/build/bin/$1" "${@:2}"
