#!/usr/bin/env bash
# Fills a folder with a bare Debian, from apt's own mirror: tests/bare-root.sh SUITE FOLDER
set -euo pipefail

chmod 755 "$2"
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
debootstrap --variant=minbase "$1" "$2" "$mirror" >/dev/null
