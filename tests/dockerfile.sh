#!/usr/bin/env bash
# Builds deploy/Dockerfile from the last commit, and runs a campaign in the image. It must be run by
# root. Buildah stands in for Docker, and a bare root for Debian's images, so no registry is needed.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
"$root/deploy/install-packages.sh" root image

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
export BUILDAH_ISOLATION=chroot
buildah() {
  command buildah --root "$work/images" --runroot "$work/run" --storage-driver vfs "$@"
}

base=$(buildah from scratch)
"$root/tests/bare-root.sh" bookworm "$(buildah mount "$base")"
buildah commit --quiet --rm "$base" docker.io/library/debian:12
buildah tag debian:12 docker.io/library/debian:12-slim

git clone --quiet "file://$root" "$work/source"
buildah build --pull-never -f deploy/Dockerfile -t vedette "$work/source"

container=$(buildah from --pull-never vedette)
buildah copy --quiet --chmod 755 "$container" "$root/tests/installed.sh" /installed.sh
buildah run "$container" /installed.sh system
# A command beside the server must reach it, and the campaign must be stored in the volume.
buildah run "$container" bash -euc '
  exec 3< <(exec vedette-server serve --listen 127.0.0.1:0)
  trap "kill $!" EXIT
  read -r <&3
  vedette-server new frontier
  vedette-server verify
  test -s /data/vedette/vedette.db'
