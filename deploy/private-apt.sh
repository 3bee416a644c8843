# shellcheck shell=bash
# Sets the array "apt" to an apt-get that keeps its lists in ./apt, and so needs no root and changes
# nothing on this machine. It fetches from wherever this machine gets Debian.
#
#   private_apt deb|deb-src [OPTION...]
private_apt() {
  mkdir -p apt/lists/partial apt/archives/partial apt/parts
  apt-get indextargets --format "$1 \$(REPO_URI) \$(CODENAME) \$(COMPONENT)" \
    'Origin: Debian' 'Created-By: Packages' | sort -u >apt/sources.list
  apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Cache="$PWD/apt"
    -o Dir::Etc::SourceParts="$PWD/apt/parts" -o Dir::State::Lists="$PWD/apt/lists"
    -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true "${@:2}")
  "${apt[@]}" update
}
